#include "tests/ui/user.h"
#include "ui/shell/recovery.h"

#include <QEventLoop>

namespace playbench::test {

/// Not a test: the process that nothing_lost_test kills.
class EditAndWait : public QObject {
    Q_OBJECT

private slots:
    void editEveryTab() {
        User user("lawn");
        const Recovery recovery(user.window);
        user.type("budget", "77");
        user.find("garden").setFocus();
        user.press("Ctrl+2 X Ctrl+3");
        user.choose("system", "1950");
        user.press("Ctrl+4 2");
        QEventLoop().exec();
    }
};

PLAYBENCH_SUITE(EditAndWait)

} // namespace playbench::test

#include "edit_and_wait.moc"
