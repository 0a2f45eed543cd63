#include "core/battle/import/formats.h"

#include <QRegularExpression>

namespace playbench::battle {
namespace {

/// No team comes near it.
constexpr size_t mostLines = 1'000;

Claim recogniseExport(const TextFile& file, const ImportOptions&) {
    static const QRegularExpression field(R"(^\s*(?:(?:Level|EVs|IVs|DVs|Ability):|===\s*\[gen))",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression move(R"(\A[-–—~•]\s*([^/]+))");
    static const QRegularExpression nickname(R"(\A.*?\((?=[^)]{2})|[)@].*|\([MF]\).*)");
    const QString top = file.text.left(4'000);
    bool hasSpecies = false;
    bool hasMove = false;
    bool hasList = false;
    for (const QString& line : top.split('\n', Qt::SkipEmptyParts).mid(0, 12)) {
        const QRegularExpressionMatch item = move.match(line.trimmed());
        hasList |= item.hasMatch();
        hasMove |= item.hasMatch() && findMove(item.captured(1));
        hasSpecies |= isNicknameLine(line.trimmed().left(200)) ||
                      (!item.hasMatch() && findSpecies(QString(line).remove(nickname)));
    }
    if (hasSpecies && (hasMove || top.contains(field)))
        return Claim::Sure;
    if (hasSpecies || hasMove || top.contains(field))
        return Claim::Possible;
    // It may be a few names, all mistyped.
    return hasList || (top.trimmed().count('\n') < maxTeam &&
                       !top.trimmed().contains(QRegularExpression("[ ,;\\t]")))
               ? Claim::IfTold
               : Claim::None;
}

Result<TeamTexts> splitExport(const TextFile& file, const Cancelled& cancelled) {
    static const QRegularExpression divider(R"(\A===+\s*(?:\[([^\]]*)\])?\s*(.*?)\s*=*\z)");
    TeamTexts teams{{file.name}};
    int number = 0;
    for (const QStringView piece : QStringView(file.text).tokenize(u'\n')) {
        if (isCancelled(cancelled))
            return readingCancelled();
        ++number;
        const QString line = piece.trimmed().left(200).toString().simplified();
        if (line.startsWith("===") && !isNicknameLine(line)) {
            // What stands before the first divider is a team only if it has a Pokémon.
            if (const TeamText& last = teams.back();
                last.lines.empty() || (teams.size() == 1 && last.name.isEmpty() && last.lines.size() == 1 &&
                                       !findSpecies(last.lines.front().second)))
                teams.pop_back();
            const QRegularExpressionMatch match = divider.match(line);
            teams.push_back({file.name, match.captured(2), match.captured(1)});
        } else if (line.count('-') < line.size()) {
            teams.back().lines.emplace_back(number, line);
        }
        if (teams.size() > mostTeamTexts)
            return overLimit(Message::verbatim(file.name), Message::tr("teams"), mostTeamTexts);
        if (teams.back().lines.size() > mostLines)
            return overLimit(atLine(file.name, number), Message::tr("lines in a team"), mostLines);
    }
    if (teams.size() > 1 && teams.back().lines.empty())
        teams.pop_back();
    return teams;
}

} // namespace

TeamFormat exportFormat() {
    return {{"showdown",
             Message::tr("Showdown's team text or backup"),
             {"txt"},
             {Nature::Plain},
             recogniseExport},
            splitExport};
}

} // namespace playbench::battle
