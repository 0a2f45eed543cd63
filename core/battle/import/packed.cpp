#include "core/battle/import/formats.h"

namespace playbench::battle {
namespace {

enum Field {
    Nickname,
    SpeciesName,
    Item,
    Ability,
    Moves,
    NatureName,
    Evs,
    Gender,
    Ivs,
    Shiny,
    Level,
    FieldCount
};
/// Each Pokémon has a last field for what later games added.
constexpr int barsEach = FieldCount;

Claim recognisePacked(const TextFile& file, const ImportOptions&) {
    const QString line = QStringView(file.text).trimmed().left(4'000).toString().section('\n', 0, 0);
    const QStringList fields = line.split('|');
    const bool namesSpecies =
        std::ranges::any_of(fields.mid(0, 3), [](const QString& field) { return bool(findSpecies(field)); });
    return fields.size() <= barsEach || line.startsWith('|') ? Claim::None
           : namesSpecies                                    ? Claim::Sure
           : line.contains("||")                             ? Claim::Possible
                                                             : Claim::None;
}

/// Six numbers in Showdown's order, with nothing for the usual one.
QString spreadLine(const QString& label, const QString& packed) {
    static const QStringList order{"HP", "Atk", "Def", "SpA", "SpD", "Spe"};
    const QStringList values = packed.split(',');
    QStringList items;
    for (int stat = 0; stat < order.size(); ++stat)
        if (!values.value(stat).isEmpty())
            items << values[stat] + ' ' + order[stat];
    return label + items.join(" / ");
}

QStringList exportLines(const QStringList& fields) {
    const QString species = fields[SpeciesName].isEmpty()
                                ? fields[Nickname]
                                : fields[Nickname] + " (" + fields[SpeciesName] + ')';
    QStringList lines{species + " @" + fields[Item],
                      "Ability: " + (fields[Ability].size() > 1 ? fields[Ability] : QString())};
    if (!fields[Level].isEmpty())
        lines << "Level: " + fields[Level];
    if (!fields[Evs].isEmpty())
        lines << spreadLine("EVs: ", fields[Evs]);
    if (!fields[Ivs].isEmpty())
        lines << spreadLine("IVs: ", fields[Ivs]);
    for (const QString& move : fields[Moves].split(',', Qt::SkipEmptyParts).mid(0, maxMoves + 1))
        lines << "- " + move;
    return lines;
}

/// A team a line, with "]" between its Pokémon. In a backup, "tier]name|" comes first.
Result<TeamTexts> unpackTeams(const TextFile& file, const Cancelled& cancelled) {
    TeamTexts teams;
    int number = 0;
    for (const QStringView piece : QStringView(file.text).tokenize(u'\n')) {
        if (isCancelled(cancelled))
            return readingCancelled();
        ++number;
        QString line = piece.trimmed().left(10'000).toString();
        TeamText team{file.name};
        if (const QString head = line.section('|', 0, 0);
            head.contains(']') || line.section(']', 0, 0).count('|') == barsEach + 1) {
            team.tier = head.contains(']') ? head.section(']', 0, 0) : QString();
            team.name = head.mid(head.indexOf(']') + 1);
            line = line.section('|', 1);
        }
        for (const QString& member : line.split(']', Qt::SkipEmptyParts).mid(0, maxTeam + 1)) {
            const QStringList fields = member.split('|');
            if (fields.size() < FieldCount)
                return error("bad-packed", atLine(file.name, number),
                             Message::tr("“%1” is cut short: a packed Pokémon has eleven bars.")
                                 .with(excerpt(member)));
            for (const QString& text : exportLines(fields))
                team.lines.emplace_back(number, text.left(200));
        }
        if (!team.lines.empty())
            teams.push_back(std::move(team));
        if (teams.size() > mostTeamTexts)
            return overLimit(Message::verbatim(file.name), Message::tr("teams"), mostTeamTexts);
    }
    return teams;
}

} // namespace

TeamFormat packedFormat() {
    return {{"packed", Message::tr("Showdown's packed teams"), {"txt"}, {Nature::Plain}, recognisePacked},
            unpackTeams};
}

} // namespace playbench::battle
