#include "core/battle/import/formats.h"

#include "core/battle/model/pokemon.h"
#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

namespace playbench::battle {
namespace {

constexpr int mostDoubts = 200;

/// "Nick (Species) (M) @ Item", where all but the species may be missing.
QRegularExpressionMatch matchHeading(const QString& line) {
    static const QRegularExpression heading(
        R"(\A(?<first>.*?)(?:\s*\((?<species>[^()]{2,})\))?(?:\s*\([MF]\))?\s*(?:@(?<item>[^()]*))?\z)");
    return heading.match(line);
}

bool isMoveLine(QStringView line) {
    return !line.isEmpty() && QStringView(u"-–—~•").contains(line.front());
}

/// Several words that name no species, even mistyped, with no Pokémon's lines under them: a title or a note.
bool isProse(const QString& line, QStringView following) {
    static const QRegularExpression detail(
        R"(\A\s*(?:[-–—~•]|\w+ Nature\b|\[|(?:Level|Nivel|EVs|IVs|DVs|Ability|Shiny|Happiness|Tera Type)\s*:))",
        QRegularExpression::CaseInsensitiveOption);
    const QString first = foldName(line.section('(', 0, 0));
    const QString bracketed = foldName(line.section('(', 1).section(')', 0, 0));
    return line.contains(' ') && !line.contains('@') && !following.left(200).toString().contains(detail) &&
           std::ranges::none_of(allSpecies(), [&](const Species& species) {
               const QString name = foldName(species.name);
               return editDistance(first, name) <= 1 || editDistance(bracketed, name) <= 1;
           });
}

/// Reads a team, a line at a time.
class TeamReader {
public:
    Team team;
    Problems problems;

    TeamReader(const TeamText& text, const Aliases& answers, Aliases& kept, const Cancelled& cancelled)
        : answers_(answers), saved_(kept), kept_(kept) {
        for (auto line = text.lines.begin(); line != text.lines.end(); ++line) {
            if (isCancelled(cancelled)) {
                problems.push_back(readingCancelled());
                return;
            }
            where_ = atLine(text.file, line->first);
            const bool followsGap = line == text.lines.begin() || line[-1].first + 1 < line->first;
            // Among its fellows, "- Transform (Ditto)" is a move with a remark.
            if (isNicknameLine(line->second) && (followsGap || !isMoveLine(line->second))) {
                finishPokemon();
                readHeading(line->second);
            } else if (isMoveLine(line->second)) {
                QStringList later;
                for (auto next = line + 1;
                     next != text.lines.end() && later.size() < maxMoves && isMoveLine(next->second); ++next)
                    later << foldName(next->second);
                readMove(chooseAmong(line->second.mid(1).trimmed(), later));
            } else if (!current_ || !readField(line->second)) {
                finishPokemon();
                if (isProse(line->second, line + 1 == text.lines.end() ? QString() : line[1].second))
                    problems.push_back(skippedLine(text.file, line->first, line->second));
                else
                    readHeading(line->second);
            }
            if (std::ssize(problems) > mostDoubts)
                problems.push_back(
                    overLimit(where_, Message::tr("lines that are not understood"), mostDoubts));
            if (std::ssize(problems) > mostDoubts || hasEnoughErrors(problems))
                return;
        }
        finishPokemon();
    }

private:
    /// Knows the aliases, and asks about a name that it does not know.
    template <class Entry>
    const Entry* find(Result<const Entry*> (*lookUp)(const QString&), const std::vector<Entry>& all,
                      const QString& name) {
        const Result<const Entry*> found = lookUp(name);
        if (found)
            return *found;
        const QString answer = answers_(name);
        if (const Result<const Entry*> meant = lookUp(answer != name ? answer : saved_(name))) {
            if (answer != name)
                kept_.insert(name, (*meant)->name);
            return *meant;
        }
        QStringList names;
        for (const Entry& entry : all)
            names << entry.name;
        names.sort();
        valueAt(where_, found, problems);
        problems.back().question = whichName(name, names);
        return nullptr;
    }

    void readHeading(const QString& line) {
        const QRegularExpressionMatch match = matchHeading(line);
        const bool hasNickname = !match.captured("species").isEmpty();
        const Species* species =
            find(findSpecies, allSpecies(), match.captured(hasNickname ? "species" : "first"));
        current_ = Pokemon{.species = species ? species->name : QString(),
                           .nickname = hasNickname ? match.captured("first") : QString()};
        headingWhere_ = where_;
        noteUnused(match.captured("item").trimmed());
        if (team.size() == maxTeam)
            problems.push_back(overLimit(where_, Message::tr("Pokémon on a side"), maxTeam));
    }

    /// Showdown writes a placeholder where a Pokémon has no item or ability.
    void noteUnused(const QString& name) {
        static const QStringList placeholders{"", "none", "noability", "noitem"};
        if (!placeholders.contains(foldName(name)))
            problems.push_back(
                note("later-games", where_,
                     Message::tr("The first games have no held items or abilities, so “%1” is left out.")
                         .with(excerpt(name))));
    }

    /// A published set offers "Surf / Hydro Pump", its usual choice first. One that it has already is passed
    /// over.
    QString chooseAmong(const QString& offered, QStringList others) {
        QStringList names = offered.split('/', Qt::SkipEmptyParts);
        for (QString& name : names)
            name = name.trimmed();
        if (names.size() < 2 || !current_)
            return names.value(0);
        for (const MoveSlot& move : std::as_const(current_->moves))
            others << foldName(move.name);
        std::ranges::stable_partition(
            names, [&others](const QString& name) { return !others.contains(foldName(name)); });
        const QString key = current_->name() + ": " + offered;
        if (const QString answer = answers_(key); answer != key)
            return answer;
        problems.push_back(
            note("slashed-moves", where_,
                 Message::tr("Of “%1”, %2 was taken.").with(excerpt(offered), excerpt(names.first()))));
        problems.back().question = {Question::Topic::Name, key, names,
                                    Message::verbatim(excerpt(current_->name()))};
        return names.first();
    }

    void readMove(const QString& name) {
        if (name.isEmpty())
            return;
        if (!current_)
            return problems.push_back(
                error("orphan-move", where_, Message::tr("A move comes before any Pokémon is named.")));
        const Move* move = find(findMove, allMoves(), name);
        if (const Species* species = speciesOf(*current_);
            move && species && std::ranges::count(species->learned, move->number, &LearnedMove::move) == 0)
            problems.push_back(
                note("not-learned", where_,
                     Message::tr("%1 does not learn %2 in Red and Blue, by level or by machine. It was kept.")
                         .with(species->name, move->name)));
        if (move && std::ranges::count(std::as_const(current_->moves), move->name, &MoveSlot::name) > 0)
            problems.push_back(
                warning("repeated-move", where_,
                        Message::tr("%1 has %2 twice.").with(excerpt(current_->name()), move->name)));
        if (move && current_->moves.size() == maxMoves)
            problems.push_back(overLimit(where_, Message::tr("moves"), maxMoves));
        else if (move)
            current_->moves << slotFor(*move, Rules::Gen1);
    }

    /// False when the line is not about the Pokémon being read.
    bool readField(const QString& line) {
        static const QStringList laterGames{"shiny",    "happiness",   "teratype",     "gender",
                                            "pokeball", "hiddenpower", "dynamaxlevel", "gigantamax"};
        const QString key = foldName(line.section(':', 0, 0));
        const QString value = line.section(':', 1).trimmed();
        if (line.startsWith('[')) { // Showdown's newer "[Ability] @ Item".
            noteUnused(line.section('@', 0, 0).remove('[').remove(']').trimmed());
            noteUnused(line.section('@', 1).trimmed());
        } else if (QStringList{"level", "lvl", "lv", "nivel"}.contains(key)) {
            current_->level = readNumber(value, 1, maxLevel(Rules::Gen1));
        } else if (key == "ability" || key == "trait") {
            noteUnused(value);
        } else if (key == "evs") {
            current_->statExp.fill(0);
            // Showdown counts the square root of stat experience, and stops at 252 since the formula drops
            // the rest.
            for (const auto& [stat, points] : readSpread(value, 255))
                current_->statExp[stat] = points >= 252 ? maxStatExp : points == 1 ? 0 : points * points;
        } else if (key == "ivs" || key == "dvs") {
            for (const auto& [stat, points] : readSpread(value, key == "ivs" ? 31 : maxDv))
                if (stat != hpIndex) // The HP DV follows from the others.
                    current_->dvs[stat] = key == "ivs" ? points / 2 : points;
        } else if (line.contains(':') && !laterGames.contains(key) && !line.contains('(')) {
            reportUnknown(line, key);
        } else {
            return laterGames.contains(key) || line.endsWith(" Nature", Qt::CaseInsensitive);
        }
        return true;
    }

    /// "Levle: 50" must not leave the Pokémon at level 100, but "Role: lead" changes nothing.
    void reportUnknown(const QString& line, const QString& key) {
        for (const QString& field : QStringList{"Level", "EVs", "IVs", "DVs"})
            if (isWithinSlips(key, field.toLower(), 1))
                return problems.push_back(
                    error("unknown-line", where_,
                          withLikelySuggestion(Message::tr("“%1” is not understood.").with(excerpt(line)),
                                               key, {field})));
        problems.push_back(
            warning("unknown-line", where_,
                    Message::tr("“%1” is not understood, and was skipped.").with(excerpt(line))));
    }

    int readNumber(const QString& text, int least, int most) {
        const qint64 number = parseInteger(text).value_or(-1);
        if (number >= least && number <= most)
            return static_cast<int>(number);
        problems.push_back(error("out-of-range", where_, notInRange(text, least, most)));
        return most;
    }

    /// "252 HP / 252 SpA". Special is SpA, or SpD when only that is given.
    std::map<int, int> readSpread(const QString& text, int most) {
        const auto special = static_cast<int>(Stat::Special);
        std::map<int, int> spread;
        // Beside SAtk and SDef, or by itself in this spelling, Spd is the old name of Speed.
        const bool hasOldNames = text.contains("SAtk", Qt::CaseInsensitive) ||
                                 text.contains("SDef", Qt::CaseInsensitive) ||
                                 !text.contains("Spe", Qt::CaseInsensitive);
        static const QHash<QString, QString> synonyms{
            {"spc", "spa"},   {"special", "spa"}, {"satk", "spa"},   {"spatk", "spa"},  {"sdef", "spd"},
            {"spdef", "spd"}, {"speed", "spe"},   {"attack", "atk"}, {"defense", "def"}};
        // The newer form ends in the nature, in brackets, and marks its stats with + and -.
        for (const QString& item :
             text.section('(', 0, 0).replace("+ ", " ").replace("- ", " ").split('/', Qt::SkipEmptyParts)) {
            const QString name = item.trimmed().section(' ', 1);
            if (name.isEmpty() && !parseInteger(item.trimmed()))
                continue;
            const QString key =
                name == "Spd" && hasOldNames ? "spe" : synonyms.value(foldName(name), foldName(name));
            const auto found = std::ranges::find(statNames, key, foldName);
            if (found == statNames.end())
                problems.push_back(error("unknown-stat", where_, notOneOf(name, statNames)));
            else
                spread[static_cast<int>(found - statNames.begin())] =
                    readNumber(item.trimmed().section(' ', 0, 0), 0, most);
        }
        if (const auto defence = spread.extract(specialDefenceIndex);
            defence && spread.try_emplace(special, defence.mapped()).first->second != defence.mapped())
            problems.push_back(warning(
                "split-special", where_,
                Message::tr("SpA and SpD differ, but the first games have one Special: SpA is used.")));
        return spread;
    }

    void finishPokemon() {
        if (!current_)
            return;
        if (const Species* species = speciesOf(*current_); species && current_->moves.isEmpty()) {
            current_->moves = sensibleMoves(*species, current_->level, Rules::Gen1);
            problems.push_back(
                note("default-moves", headingWhere_,
                     Message::tr("%1 has no moves, so some were chosen for it.").with(current_->name())));
        }
        team << *std::exchange(current_, std::nullopt);
    }

    AliasFinder answers_;
    AliasFinder saved_;
    Aliases& kept_;
    std::optional<Pokemon> current_;
    Message where_;
    Message headingWhere_;
};

} // namespace

bool isNicknameLine(const QString& line) {
    const QString species = line.contains('(') ? matchHeading(line).captured("species") : QString();
    return !species.isEmpty() && findSpecies(species);
}

Result<Team> readTeam(const TeamText& text, const Aliases& answers, Aliases& kept,
                      const Cancelled& cancelled) {
    TeamReader reader(text, answers, kept, cancelled);
    if (reader.team.isEmpty() && !hasErrors(reader.problems))
        return error("empty", Message::verbatim(text.file), Message::tr("There is no Pokémon in it."));
    return {reader.team, reader.problems};
}

} // namespace playbench::battle
