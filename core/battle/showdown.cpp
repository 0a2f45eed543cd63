#include "core/battle/showdown.h"

#include "core/battle/pokemon.h"
#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/common/sheet.h"

#include <QRegularExpression>

#include <cmath>

namespace playbench::battle {
namespace {

constexpr int mostDoubts = 200;
constexpr int hpIndex = 4;
constexpr int specialDefenceIndex = 5;
/// Showdown's names, by Stat, then HP, then the second half of Special.
const QStringList statNames{"Atk", "Def", "Spe", "SpA", "HP", "SpD"};

bool isMoveLine(QStringView line) {
    return !line.isEmpty() && QStringView(u"-–—~•").contains(line.front());
}

/// Several words that name no species, even mistyped, with no Pokémon's lines under them: a title or a note.
bool isProse(const QString& line, QStringView following) {
    static const QRegularExpression detail(
        R"(\A\s*(?:[-–—~•]|\w+ Nature\b|(?:Level|Nivel|EVs|IVs|Ability|Shiny|Happiness|Tera Type)\s*:))",
        QRegularExpression::CaseInsensitiveOption);
    const QString first = foldName(line.section('(', 0, 0));
    const QString bracketed = foldName(line.section('(', 1).section(')', 0, 0));
    return line.contains(' ') && !line.contains('@') && !following.left(200).toString().contains(detail) &&
           std::ranges::none_of(allSpecies(), [&](const Species& species) {
               const QString name = foldName(species.name);
               return editDistance(first, name) <= 1 || editDistance(bracketed, name) <= 1;
           });
}

/// Reads one file's teams, a line at a time.
class TeamReader {
public:
    std::vector<Team> teams{Team()};
    Problems problems;

    explicit TeamReader(const TextFile& file) {
        int number = 0;
        for (const QStringView line : QStringView(file.text).tokenize(u'\n')) {
            ++number;
            if (line.trimmed().isEmpty())
                continue;
            where_ = atLine(file.name, number);
            const QString text = line.trimmed().left(200).toString().simplified();
            if (!readDetail(text)) {
                finishPokemon();
                if (isProse(text, QStringView(line.end(), file.text.constEnd())))
                    problems.push_back(skippedLine(file.name, number, text));
                else
                    readHeading(text);
            }
            const bool isHopeless = std::ssize(problems) > mostDoubts;
            if (isHopeless)
                problems.push_back(
                    overLimit(where_, Message::tr("lines that are not understood"), mostDoubts));
            if (isHopeless || hasEnoughErrors(problems) || teams.size() > 3)
                return;
        }
        finishPokemon();
        std::erase(teams, Team());
    }

private:
    /// False when the line is no divider, move or field.
    bool readDetail(const QString& line) {
        if (line.startsWith("===")) {
            finishPokemon();
            if (!teams.back().isEmpty())
                teams.emplace_back();
        } else if (isMoveLine(line)) {
            readMove(line.mid(1).trimmed());
        } else {
            return current_ && readField(line);
        }
        return true;
    }

    /// "Nick (Species) (M) @ Item", where all but the species may be missing.
    void readHeading(const QString& line) {
        static const QRegularExpression heading(
            R"(\A(?<first>.*?)(?:\s*\((?<species>[^()]{2,})\))?(?:\s*\([MF]\))?\s*(?:@(?<item>[^()]*))?\z)");
        const QRegularExpressionMatch match = heading.match(line);
        const bool hasNickname = !match.captured("species").isEmpty();
        const Species* species =
            valueAt(where_, findSpecies(match.captured(hasNickname ? "species" : "first")), problems);
        current_ = Pokemon{.species = species ? species->name : QString(),
                           .nickname = hasNickname ? match.captured("first") : QString()};
        headingWhere_ = where_;
        noteUnused(match.captured("item").trimmed());
        if (teams.back().size() == maxTeam)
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

    void readMove(const QString& name) {
        if (name.isEmpty())
            return;
        if (!current_)
            return problems.push_back(
                error("orphan-move", where_, Message::tr("A move comes before any Pokémon is named.")));
        const Move* move = valueAt(where_, findMove(name), problems);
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
        if (key == "level" || key == "nivel") {
            current_->level = readNumber(value, 1, maxLevel(Rules::Gen1));
        } else if (key == "ability" || key == "trait") {
            noteUnused(value);
        } else if (key == "evs") {
            current_->statExp.fill(0);
            // Showdown counts the square root of stat experience, and stops at 252 since the formula drops
            // the rest.
            for (const auto& [stat, points] : readSpread(value, 255))
                current_->statExp[stat] = points >= 252 ? maxStatExp : points * points;
        } else if (key == "ivs") {
            for (const auto& [stat, points] : readSpread(value, 31))
                if (stat != hpIndex) // The HP DV follows from the others.
                    current_->dvs[stat] = points / 2;
        } else if (line.contains(':') && !laterGames.contains(key) && !line.contains('(')) {
            problems.push_back(warning(
                "unknown-line", where_,
                withSuggestion(Message::tr("“%1” is not understood, and was skipped.").with(excerpt(line)),
                               key, {"Level", "EVs", "IVs", "Ability"})));
        } else {
            return laterGames.contains(key) || line.endsWith(" Nature", Qt::CaseInsensitive);
        }
        return true;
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
        for (const QString& item : text.split('/', Qt::SkipEmptyParts)) {
            const QString name = item.trimmed().section(' ', 1);
            const auto found =
                std::ranges::find(statNames, foldName(name) == "spc" ? "spa" : foldName(name), foldName);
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
        teams.back() << *std::exchange(current_, std::nullopt);
    }

    std::optional<Pokemon> current_;
    Message where_;
    Message headingWhere_;
};

QString formatSpread(const QString& label, const std::array<int, 5>& values, int omitted) {
    QStringList items;
    for (const int stat : {hpIndex, 0, 1, 3, specialDefenceIndex, 2})
        if (const int value = values[stat == specialDefenceIndex ? 3 : stat]; value != omitted)
            items << QString::number(value) + ' ' + statNames[stat];
    return label + ": " + (items.isEmpty() ? QString::number(omitted) + " HP" : items.join(" / ")) + '\n';
}

Result<std::vector<Team>> readTeams(const TextFiles& files, size_t most) {
    std::vector<Team> teams;
    Problems problems;
    for (const TextFile& file : files) {
        const TeamReader reader(file);
        append(problems, reader.problems);
        teams.insert(teams.end(), reader.teams.begin(), reader.teams.end());
        if (reader.teams.empty() && !hasErrors(problems))
            return error("empty", Message::verbatim(file.name), Message::tr("There is no Pokémon in it."));
        if (teams.size() > most && !hasErrors(problems))
            return overLimit(Message::verbatim(file.name), Message::tr("teams"), static_cast<qint64>(most));
    }
    return {teams, problems};
}

} // namespace

Result<Team> parseTeam(const TextFile& file) {
    const Result<std::vector<Team>> teams = readTeams({file}, 1);
    return {teams ? teams->front() : Team(), teams.problems()};
}

QString formatTeam(const Team& team) {
    QStringList blocks;
    for (const Pokemon& pokemon : team) {
        QString text =
            (pokemon.nickname.isEmpty() ? pokemon.species : pokemon.nickname + " (" + pokemon.species + ')') +
            '\n';
        if (pokemon.level != maxLevel(Rules::Gen1))
            text += "Level: " + QString::number(pokemon.level) + '\n';
        std::array<int, 5> values{};
        std::ranges::transform(pokemon.statExp, values.begin(), [](int exp) {
            return std::min(252, static_cast<int>(std::ceil(std::sqrt(exp))));
        });
        if (pokemon.statExp != Pokemon().statExp)
            text += formatSpread("EVs", values, 0);
        values[hpIndex] = 0;
        for (int stat = 0; stat < hpIndex; ++stat) {
            values[stat] = pokemon.dvs[stat] * 2;
            values[hpIndex] = values[hpIndex] * 2 + pokemon.dvs[stat] % 2 * 2;
        }
        if (pokemon.dvs != Pokemon().dvs)
            text += formatSpread("IVs", values, 2 * maxDv);
        for (const MoveSlot& move : pokemon.moves)
            text += "- " + move.name + '\n';
        blocks << text;
    }
    return blocks.join('\n');
}

Likeness recognise(const TextFiles& files, const ImportOptions&) {
    static const QRegularExpression mark(R"(^\s*(?:[-–~] ?\p{L}|(?:Level|EVs|IVs|Ability):|===.*===))",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
    const QString top = files.front().text.left(4'000).trimmed();
    return top.contains(mark) || findSpecies(top.section('\n', 0, 0)) ? Likeness::Possible : Likeness::None;
}

Result<Scenario> importTeams(const TextFiles& files, const ImportOptions&) {
    const Result<std::vector<Team>> teams = readTeams(files, 2);
    if (!teams)
        return teams.problems();
    Problems problems = teams.problems();
    if (teams->size() == 1)
        problems.push_back(note("mirror-match", Message::verbatim(files.front().name),
                                Message::tr("There is one team, so it plays against a copy of itself.")));
    return {{.rules = Rules::Gen1,
             .plays = {Policy::Random, Policy::Random},
             .teams = {teams->front(), teams->back()}},
            problems};
}

} // namespace playbench::battle
