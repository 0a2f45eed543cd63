#include "ui/common/puzzle/puzzle_guide.h"

#include "core/scenario/pack.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/puzzle/puzzle_shelf.h"
#include "ui/common/puzzle/stars.h"

namespace playbench {

QList<int> starsInPack(const PuzzleGame& game, const AnyScenario& first) {
    const std::optional<Puzzle> puzzle = game.puzzleOf(first);
    if (!puzzle)
        return {};
    QList<int> stars{rememberedStars(game.keyOf(first))};
    for (const auto& saved : puzzle->next) {
        // One of another game, or a damaged one, has none.
        const Result<AnyScenario> later = puzzleInPack({saved}, 0);
        stars << (later && later->kind == first.kind ? rememberedStars(game.keyOf(*later)) : 0);
    }
    return stars;
}

PuzzleGuide::PuzzleGuide(Page& page, const PuzzleGame& game, ResultCard* card)
    : QObject(&page), page_(page), game_(game), card_(card) {
    connect(card, &ResultCard::nextWanted, this, &PuzzleGuide::openNext);
    connect(&page.baseDocument(), &DocumentBase::opened, this, &PuzzleGuide::greet);
}

void PuzzleGuide::showResult(int stars) {
    if (game_.puzzleOf(page_.baseDocument().current()))
        rememberStars(game_.keyOf(scenario()), stars);
    card_->showResult(stars, stars > 0 && (!restOfPack().isEmpty() || nextEntry()));
}

void PuzzleGuide::resume() {
    if (const qsizetype place = starsInPack(game_, scenario()).indexOf(0); place > 0)
        openFromPack(static_cast<int>(place) - 1);
}

void PuzzleGuide::greet() {
    if (!game_.puzzleOf(scenario()))
        return;
    // Build would give the answer away.
    page_.setMode(Mode::Play);
    // Open gives the file as it is, since its author may have come to edit it.
    const bool isFile = page_.baseDocument().origin().type == Origin::Type::File;
    const QList<int> stars = isFile ? starsInPack(game_, scenario()) : QList<int>();
    if (const qsizetype place = stars.indexOf(0); place > 0) {
        page_.notice().mention(Ui::tr("You have come to puzzle %1 of %2.").arg(place + 1).arg(stars.size()));
        page_.notice().offer("resumePack", Ui::tr("Go on from there"), [this] { resume(); });
    } else if (stars.size() > 1) {
        // A notice would cover the verdict, which has the limits.
        emit page_.statusChanged(Ui::tr("This is the first of %1 puzzles.").arg(stars.size()));
    }
}

QJsonArray PuzzleGuide::restOfPack() const {
    return game_.puzzleOf(scenario()).value_or(Puzzle()).next;
}

std::optional<LibraryEntry> PuzzleGuide::nextEntry() const {
    const LibraryEntries entries = puzzleEntries(game_);
    const auto fresh = std::ranges::find(entries.begin() + std::ssize(game_.course), entries.end(),
                                         page_.baseDocument().origin().id, &LibraryEntry::id);
    if (fresh != entries.end())
        return *fresh;
    const int place = game_.placeInCourse(scenario());
    return place < 0 ? std::nullopt : std::optional(entries[place + 1]);
}

void PuzzleGuide::openNext() {
    if (!restOfPack().isEmpty())
        openFromPack(0);
    else if (const std::optional<LibraryEntry> entry = nextEntry())
        entry->open(page_);
}

void PuzzleGuide::openFromPack(int index) {
    const Result<AnyScenario> next = puzzleInPack(restOfPack(), index);
    if (!next)
        return page_.notice().report(next.problems());
    // Saving this one onto the pack would lose those before it, so the pack counts as an input.
    const Origin& pack = page_.baseDocument().origin();
    emit page_.scenarioRead(
        *next, {.type = Origin::Type::Puzzle,
                .title = Ui::tr("A puzzle from a pack"),
                .id = "pack",
                .inputs = pack.path.isEmpty() ? pack.inputs : pack.inputs + QStringList{pack.path}});
}

} // namespace playbench
