#include "core/battle/import/replay_log.h"

#include "core/common/names.h"
#include "core/files/json/json_reader.h"
#include "core/files/preview.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace playbench::battle {
namespace {

struct LogText {
    QString text;
    int firstLine = 1;
};

Result<LogText> logInJson(const TextFile& file, const Cancelled& cancelled) {
    Result<JsonNode> root = JsonNode::parse(file, cancelled);
    if (!root)
        return root.problems();
    // The server's own records have a list of lines.
    const QJsonValue log = root->value()["log"];
    return LogText{log.isArray() ? log.toVariant().toStringList().join('\n') : log.toString()};
}

LogText logInPage(const QString& page) {
    static const QRegularExpression opening(
        R"(<script[^<>]{0,200}class=["']?(?:battle-log-data|log)\b[^<>]{0,200}>)");
    const qsizetype start = std::max<qsizetype>(0, opening.match(page).capturedEnd());
    const qsizetype end = page.indexOf("</script", start);
    QString text = page.mid(start, start == 0 || end < 0 ? -1 : end - start);
    text.replace("\\/", "/")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&apos;", "'")
        .replace("&amp;", "&");
    return {text, 1 + static_cast<int>(QStringView(page).left(start).count('\n'))};
}

Result<LogText> logTextOf(const TextFile& file, const Cancelled& cancelled) {
    const Nature nature = natureOf(file);
    // JSON that is broken at its very start still deserves JSON's error.
    if (nature == Nature::Json ||
        (nature == Nature::Plain && !file.text.contains("\n|") && file.text.contains("\"log\"")))
        return logInJson(file, cancelled);
    return nature == Nature::Html ? logInPage(file.text) : LogText{file.text};
}

/// The side of "p2" or "p2a: Toro".
std::optional<Side> sideShownAs(const QString& text) {
    if (text.startsWith("p1") || text.startsWith("p2"))
        return text[1] == '1' ? Player : Rival;
    return std::nullopt;
}

/// Sorts a log's lines into its heading, its steps and its end, with the first side as the player.
class LogSorter {
public:
    BattleLog log;
    Problems problems;

    explicit LogSorter(const QString& file) : log{file} { log.steps.emplace_back(); }

    [[nodiscard]] bool isDone() const { return log.loser || log.isTie || hasFailed_; }

    void read(int number, const QStringList& fields) {
        number_ = number;
        const QString& kind = fields.first();
        const QString first = fields.value(1);
        const std::optional<Side> side = sideShownAs(first);
        if (kind == "player" && side)
            readPlayer(*side, fields.value(2));
        else if (kind == "teamsize" && side)
            readTeamSize(*side, fields.value(2));
        else if (kind == "gen")
            checkGeneration(first.trimmed());
        else if (kind == "tier")
            readTier(first);
        else if (kind == "gametype")
            gameType_ = first;
        else if (kind == "rule")
            readRule(first);
        else if (kind == "turn")
            beginTurn(first);
        else if (kind == "-message")
            log.isTimeout |= first.endsWith("due to inactivity.");
        else if (kind == "win")
            readWinner(first);
        else if (kind == "tie")
            log.isTie = true;
        else if (side && first.mid(2, 2) == "a:" && (kind.startsWith('-') || actions().contains(kind)))
            addLine(*side, fields);
    }

private:
    static const QStringList& actions() {
        static const QStringList kinds{"switch", "move", "cant", "faint"};
        return kinds;
    }

    void fail(const QString& code, const Message& message) {
        problems.push_back(error(code, atLine(log.file, number_), message));
        hasFailed_ = true;
    }

    /// One who leaves is announced again with no name, and may come back with another.
    void readPlayer(Side side, const QString& name) {
        if (log.players[side].isEmpty())
            log.players[side] = name;
        if (!name.isEmpty())
            sides_.insert(nameKey(name), side);
    }

    void readTeamSize(Side side, const QString& size) {
        log.teamSizes[side] = size.toInt();
        if (log.teamSizes[side] < 1 || log.teamSizes[side] > maxTeam)
            fail("team-size", Message::tr("A team has 1 to 6 Pokémon, not “%1”.").with(excerpt(size)));
    }

    void checkGeneration(const QString& generation) {
        if (generation != "1")
            fail("other-generation",
                 Message::tr("This is a Gen %1 replay. Only Gen 1 (Red and Blue) can be opened.")
                     .with(excerpt(generation)));
    }

    void readTier(const QString& tier) {
        static const QRegularExpression generation(R"(\A\[Gen (\d+))");
        if (const QRegularExpressionMatch match = generation.match(tier); match.hasMatch())
            checkGeneration(match.captured(1));
        if (tier.contains("Stadium"))
            problems.push_back(warning("stadium", atLine(log.file, number_),
                                       Message::tr("This was played by Stadium's rules, but its chances are "
                                                   "worked out by Red and Blue's.")));
    }

    void readRule(const QString& rule) {
        log.clauses[SleepClause] |= rule.contains("Sleep Clause");
        log.clauses[FreezeClause] |= rule.contains("Freeze Clause");
    }

    void beginTurn(const QString& text) {
        if (text.toInt() != ++turns_)
            fail("missing-turn",
                 Message::tr("Turn %1 should come here, not “%2”. Part of the replay is missing.")
                     .with(turns_, excerpt(text)));
        else if (turns_ > maxTurns + 1)
            fail("too-long", Message::tr("A battle has at most %1 turns.").with(maxTurns));
        beginStep(true);
    }

    void beginStep(bool isTurn) {
        log.steps.push_back({number_, isTurn});
        hasFaint_ = false;
    }

    void readWinner(const QString& name) {
        if (const auto winner = sides_.constFind(nameKey(name)); winner != sides_.cend())
            log.loser = other(*winner);
    }

    void addLine(Side side, const QStringList& fields) {
        // Only now, since the generation is the better reason to give.
        if (gameType_ != "singles")
            fail("not-singles", Message::tr("This is a replay of “%1”. Only single battles can be opened.")
                                    .with(excerpt(gameType_)));
        LogLine line{number_, fields.first(), side, fields[1].mid(4).trimmed()};
        for (const QString& field : fields.mid(2)) {
            if (field.startsWith("[from]"))
                line.from = field.mid(6).remove("move:").trimmed();
            else if (!field.startsWith('['))
                line.fields << field;
            line.isSilent |= field == "[silent]";
        }
        if (line.kind == "switch" && hasFaint_)
            beginStep(false);
        hasFaint_ |= line.kind == "faint";
        log.steps.back().lines.push_back(line);
        // A line makes at most two events.
        if (log.steps.back().lines.size() > maxEventsInTurn / 3)
            fail("long-turn", Message::tr("More happens in this turn than a turn can hold."));
    }

    QHash<QString, Side> sides_;
    QString gameType_ = "singles";
    int number_ = 0;
    int turns_ = 0;
    bool hasFaint_ = false;
    bool hasFailed_ = false;
};

void swapSides(BattleLog& log) {
    std::swap(log.players[Player], log.players[Rival]);
    std::swap(log.teamSizes[Player], log.teamSizes[Rival]);
    if (log.loser)
        log.loser = other(*log.loser);
    for (LogStep& step : log.steps)
        for (LogLine& line : step.lines)
            line.side = other(line.side);
}

Result<int> yourSide(const BattleLog& log, const ImportOptions& options) {
    const QStringList names = distinctNames({log.players[Player], log.players[Rival]});
    offer(options, settingQuestion("you", Message::tr("You are"), names, 0));
    const QString answer = options.settings.value("you").trimmed();
    const bool isSeat = (answer == "p1" || answer == "p2") && !names.contains(answer);
    return chosenIndex("you", isSeat ? answer.mid(1) : answer, names);
}

} // namespace

Status statusShownAs(const QString& text) {
    static const QStringList abbreviations{"", "brn", "frz", "par", "psn", "tox", "slp"};
    return static_cast<Status>(std::max<qsizetype>(0, abbreviations.indexOf(text)));
}

std::optional<ShownHp> parseShownHp(const QString& text) {
    // A letter after the figures is the colour of the bar.
    static const QRegularExpression pattern(
        R"(\A(?:0|([0-9]{1,4})/([1-9][0-9]{0,3})[gyr]?)(?: (\w+))?\s*\z)");
    const QRegularExpressionMatch match = pattern.match(text);
    const ShownHp shown{match.captured(1).toInt(),
                        match.capturedLength(2) > 0 ? match.captured(2).toInt() : 100,
                        statusShownAs(match.captured(3))};
    return match.hasMatch() && shown.points <= shown.outOf ? std::optional(shown) : std::nullopt;
}

bool holdsReplay(const TextFile& file) {
    // In JSON a line begins after a written "\n", or is an item of a list.
    static const QRegularExpression mark(R"((?:^[ \t]*|\\n|[">])\|(?:player\|p[12]\||switch\|p[12]a: ))",
                                         QRegularExpression::MultilineOption);
    return file.text.contains(mark);
}

Result<BattleLog> readBattleLog(const TextFile& file, const ImportOptions& options) {
    const Result<LogText> source = logTextOf(file, options.cancelled);
    if (!source)
        return source.problems();
    LogSorter sorter(file.name);
    int number = source->firstLine;
    for (const QStringView line : QStringView(source->text).tokenize(u'\n')) {
        if (isCancelled(options.cancelled))
            return readingCancelled();
        if (const QStringView trimmed = line.trimmed(); trimmed.startsWith('|'))
            sorter.read(number, trimmed.mid(1).left(1'000).toString().split('|'));
        if (sorter.isDone())
            break;
        ++number;
    }
    BattleLog& log = sorter.log;
    // A turn that was announced, but never played.
    if (log.steps.size() > 1 && log.steps.back().lines.empty())
        log.steps.pop_back();
    for (const Side side : bothSides)
        if (log.players[side].isEmpty())
            log.players[side] = side == Player ? "p1" : "p2";
    if (hasErrors(sorter.problems))
        return sorter.problems;
    const Result<int> you = yourSide(log, options);
    if (!you)
        return you.problems();
    if (*you == Rival)
        swapSides(log);
    return {log, sorter.problems};
}

} // namespace playbench::battle
