#include "core/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace playbench {

void useLanguage(const QString& code) {
    QStringList wishes = QStringList{code} + QLocale::system().uiLanguages();
    for (QString& wish : wishes)
        wish.truncate(2);
    const auto known =
        std::ranges::find_if(wishes, [](const QString& wish) { return wish == "en" || wish == "es"; });
    const QString language = known == wishes.end() ? "en" : *known;
    // Numbers follow the system, unless the user chose a language that the system does not speak.
    QLocale::setDefault(language != code || QLocale::system().name().startsWith(code) ? QLocale::system()
                                                                                      : QLocale(code));

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    // English is the source text. Qt's own buttons and dialogs have a catalogue of their own.
    for (const QString& path : {":/i18n/playbench_" + language,
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language})
        if (auto* translator = new QTranslator(application); language != "en" && translator->load(path))
            QCoreApplication::installTranslator(translator);
}

QString currentLanguage() {
    const auto* translator = QCoreApplication::instance()->findChild<QTranslator*>();
    return translator ? translator->language().left(2) : "en";
}

} // namespace playbench
