#include "ui/common/puzzle/puzzle_shelf.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/page/page.h"
#include "ui/common/puzzle/stars.h"

#include <QRandomGenerator>

namespace playbench {

LibraryEntry courseEntry(const QString& idPrefix, int place, const Message& title,
                         const AnyScenario& scenario, const QString& key) {
    const QString number = QString::number(place + 1);
    const QString name = Message::tr("Puzzle %1: %2").with(number, title).translated();
    return {idPrefix + number,
            name + ' ' + starsText(rememberedStars(key)),
            [scenario] { return scenario; },
            {},
            [=](Page& page) { emit page.scenarioRead(scenario, {Origin::Type::Puzzle, name, number}); }};
}

LibraryEntries newPuzzleEntries(const QString& idPrefix,
                                const std::function<AnyScenario(Difficulty, quint32)>& make) {
    // By Difficulty.
    const QStringList tiles{Ui::tr("New puzzle: easy"), Ui::tr("New puzzle: medium"),
                            Ui::tr("New puzzle: hard")};
    const QStringList titles{Ui::tr("Easy puzzle %1"), Ui::tr("Medium puzzle %1"), Ui::tr("Hard puzzle %1")};
    LibraryEntries entries;
    for (int level = 0; level < tiles.size(); ++level) {
        const QString id = "new-" + QString::number(level + 1);
        entries.push_back({idPrefix + id, tiles[level], {}, "dice", [=](Page& page) {
                               const quint32 seed = QRandomGenerator::global()->bounded(1U, 100'000U);
                               emit page.scenarioRead(make(static_cast<Difficulty>(level), seed),
                                                      {Origin::Type::Puzzle, titles[level].arg(seed), id});
                           }});
    }
    return entries;
}

int entryAfter(const Origin& origin, int place, int courseLength) {
    if (origin.type == Origin::Type::Puzzle && origin.id.startsWith("new-"))
        return courseLength + origin.id.section('-', 1).toInt() - 1;
    return place < 0 ? -1 : place + 1;
}

} // namespace playbench
