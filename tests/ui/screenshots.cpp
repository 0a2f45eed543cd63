#include "core/common/language.h"
#include "tests/ui/user.h"
#include "ui/battle/battle_page.h"
#include "ui/common/look/theme.h"
#include "ui/lawn/lawn_page.h"

namespace playbench::test {

/// Not a test: docs/screenshots runs it to make the manual's pictures.
class Screenshots : public QObject {
    Q_OBJECT

    static void save(User& user) {
        User::settle();
        QVERIFY(user.window.grab().save(PLAYBENCH_SOURCE_DIR "/docs/images/" + user.page().objectName() +
                                        ".png"));
    }

private slots:
    void lawnTab() {
        User user("lawn");
        user.openExample("lawn-pool-and-roof");
        user.page<lawn::LawnPage>().playback().seek(2.78);
        save(user);
    }

    void mazeTab() {
        User user("maze");
        user.openExample("maze-chain");
        save(user);
    }

    void championshipTab() {
        User user("championship", User::Start::AsShipped);
        save(user);
    }

    void battleTab() {
        User user("battle");
        user.openExample("battle-league");
        user.press("1 1");
        user.showTable("damage");
        user.page<battle::BattlePage>().playback().pause();
        user.page<battle::BattlePage>().playback().seek(0.6);
        save(user);
    }
};

PLAYBENCH_SUITE(Screenshots)

} // namespace playbench::test

#include "screenshots.moc"
