#include "tests/support/suites.h"

#include <QFileInfo>

namespace playbench::test {
namespace {

QMap<QString, SuiteMaker>& suites() {
    static QMap<QString, SuiteMaker> all;
    return all;
}

} // namespace

bool addSuite(const char* file, SuiteMaker make) {
    suites().insert(QFileInfo(file).baseName(), make);
    return true;
}

int runSuites(QStringList arguments) {
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    const QStringList names = suites().contains(arguments.value(1)) ? QStringList{arguments.takeAt(1)}
                                                                    : suites().keys().filter("_test");
    int failures = 0;
    for (const QString& name : names)
        failures += QTest::qExec(suites()[name]().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace playbench::test
