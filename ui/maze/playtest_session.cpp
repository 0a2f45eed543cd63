#include "ui/maze/playtest_session.h"

#include "ui/common/look/ui_text.h"
#include "ui/maze/board_view.h"

#include <QKeyEvent>

namespace playbench::maze {

std::optional<Playtest> afterKey(const Playtest& playtest, const QKeyEvent& key, const Scenario& level) {
    if (const std::optional<Position> direction = directionOfKey(key.key()))
        return advance(playtest, *direction);
    if (key.key() == Qt::Key_Space)
        return dropBomb(playtest);
    if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter)
        return std::nullopt;
    return playtest.status == Playtest::Status::Playing ? advance(playtest, {}) : startPlaytest(level);
}

Scene sceneOf(const Playtest& playtest) {
    Scene scene = sceneOf(playtest.board, nullptr);
    scene.tick = playtest.tick;
    scene.flames = playtest.blasts;
    if (playtest.status != Playtest::Status::Playing)
        scene.pose = playtest.status == Playtest::Status::Won ? Scene::Pose::Cheer : Scene::Pose::Burnt;
    return scene;
}

QString describe(const Playtest& playtest) {
    return (playtest.status == Playtest::Status::Playing
                ? Ui::tr("Tick %1. Arrows move, Space drops a bomb, Enter waits, Esc leaves.")
            : playtest.status == Playtest::Status::Won
                ? Ui::tr("You reach the exit at tick %1! Enter plays again, Esc leaves.")
                : Ui::tr("A blast gets you at tick %1. Enter tries again, Esc leaves."))
        .arg(playtest.tick);
}

} // namespace playbench::maze
