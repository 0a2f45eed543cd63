#include "ui/common/puzzle/puzzle_shelf.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/page/page.h"
#include "ui/common/puzzle/stars.h"

#include <QRandomGenerator>
#include <QSettings>

namespace playbench {
namespace {

LibraryEntry courseEntry(const PuzzleGame& game, int place) {
    const AnyScenario& scenario = game.course[place].scenario;
    const QString number = QString::number(place + 1);
    const QString id = game.idPrefix + number;
    const QString name = Message::tr("Puzzle %1: %2").with(number, game.course[place].title).translated();
    return {id,
            name + ' ' + starsText(rememberedStars(game.course[place].key)),
            [scenario] { return scenario; },
            {},
            [=](Page& page) {
                setLastPuzzleEntry(id);
                emit page.scenarioRead(scenario, {Origin::Type::Puzzle, name, id});
            }};
}

LibraryEntry newPuzzleEntry(const PuzzleGame& game, Difficulty difficulty) {
    // By Difficulty.
    const QStringList tiles{Ui::tr("New puzzle: easy"), Ui::tr("New puzzle: medium"),
                            Ui::tr("New puzzle: hard")};
    const QStringList titles{Ui::tr("Easy puzzle %1"), Ui::tr("Medium puzzle %1"), Ui::tr("Hard puzzle %1")};
    const int level = static_cast<int>(difficulty);
    const QString id = game.idPrefix + "new-" + QString::number(level + 1);
    return {id, tiles[level], {}, "dice", [=, make = game.makeNew](Page& page) {
                const quint32 seed = QRandomGenerator::global()->bounded(1U, 100'000U);
                setLastPuzzleEntry(id);
                emit page.scenarioRead(make(difficulty, seed),
                                       {Origin::Type::Puzzle, titles[level].arg(seed), id});
            }};
}

} // namespace

LibraryEntries puzzleEntries(const PuzzleGame& game) {
    LibraryEntries entries;
    for (int place = 0; place < std::ssize(game.course); ++place)
        entries.push_back(courseEntry(game, place));
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        entries.push_back(newPuzzleEntry(game, difficulty));
    return entries;
}

QString lastPuzzleEntry() {
    return QSettings().value("lastPuzzle").toString();
}

void setLastPuzzleEntry(const QString& id) {
    QSettings().setValue("lastPuzzle", id);
}

} // namespace playbench
