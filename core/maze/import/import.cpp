#include "core/maze/import/import.h"

#include "core/maze/import/formats.h"

namespace playbench::maze {
namespace {

const std::vector<MazeFormat>& formats() {
    static const std::vector<MazeFormat> all{movingAiFormat(), tmxFormat(),    tmjFormat(),
                                             pythonFormat(),   courseFormat(), textFormat()};
    return all;
}

} // namespace

Result<Scenario> withBoard(Scenario open, const TextFiles& files, const ImportOptions& options) {
    if (files.size() > 1)
        return error("several-inputs", Message::verbatim(files[1].name),
                     Message::tr("A board comes from one input alone."));
    const Result<int> format = chooseFormat(infoOf(formats()), files.front(), options);
    if (!format)
        return format.problems();
    const Result<Level> level = formats()[*format].read(files.front(), options);
    if (!level)
        return level.problems();
    const Scenario& stated = level->scenario;
    Problems problems = level.problems();
    const auto isBlocked = [&stated](Position cell) { return stated.grid.at(cell) != Tile::Empty; };
    const auto kept = [&](const std::optional<Position>& marker) {
        return marker && !isBlocked(*marker) && marker != stated.start && marker != stated.exit
                   ? marker
                   : std::nullopt;
    };
    open.grid = stated.grid;
    open.start = stated.start ? stated.start : kept(open.start);
    open.exit = stated.exit ? stated.exit : kept(open.exit);
    open.range = level->range.value_or(open.range);
    open.fuse = level->fuse.value_or(open.fuse);
    // A map that states its rules, as an export does, has no limit that it leaves out.
    const bool statesRules = level->range && level->fuse;
    for (const auto limit : {&Scenario::bombsAllowed, &Scenario::ticksAllowed})
        if (statesRules || stated.*limit)
            open.*limit = stated.*limit;
    if (level->statesBombs)
        open.bombs = stated.bombs;
    else if (const qsizetype lost =
                 open.bombs.removeIf([&](const Bomb& bomb) { return isBlocked(bomb.position); });
             lost > 0)
        problems.push_back(
            warning("bombs-lost", Message::verbatim(files.front().name),
                    Message::tr("%n bomb(s) would be in a wall or off the board, and (is|are) removed.",
                                nullptr, static_cast<int>(lost))));
    return {open, problems};
}

Message summarise(const Scenario& scenario) {
    return Message::tr("A board of %1 × %2 cells, with %3.")
        .with(scenario.grid.rows(), scenario.grid.columns(),
              Message::tr("%n bomb(s)", nullptr, static_cast<int>(scenario.bombs.size())));
}

Change describeChange(const Scenario& before, const Scenario& after) {
    const bool isSameSize =
        before.grid.rows() == after.grid.rows() && before.grid.columns() == after.grid.columns();
    Change change{.onlyAdds = false, .fit = isSameSize ? Change::Fit::IfOwn : Change::Fit::No};
    if (before.grid != after.grid || before.start != after.start || before.exit != after.exit)
        change.lines.push_back(Message::tr("Replaces the board with one of %1 × %2 cells.")
                                   .with(after.grid.rows(), after.grid.columns()));
    if (!before.bombs.isEmpty() || !after.bombs.isEmpty())
        change.lines.push_back(before.bombs == after.bombs
                                   ? Message::tr("Keeps the bombs.")
                                   : Message::tr("Changes the bombs: %1 before, %2 after.")
                                         .with(before.bombs.size(), after.bombs.size()));
    if (before.range != after.range || before.fuse != after.fuse)
        change.lines.push_back(
            Message::tr("Sets the range to %1 and the fuse to %2.").with(after.range, after.fuse));
    if (before.bombsAllowed != after.bombsAllowed || before.ticksAllowed != after.ticksAllowed)
        change.lines.push_back(Message::tr("Changes the bombs or the ticks allowed."));
    return change;
}

std::vector<FormatInfo> importFormats() {
    return infoOf(formats());
}

} // namespace playbench::maze
