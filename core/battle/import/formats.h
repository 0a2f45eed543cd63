#pragma once

#include "core/battle/model/scenario.h"
#include "core/files/aliases.h"
#include "core/files/format.h"

namespace playbench::battle {

/// One team in Showdown's export form, not yet read: a backup holds many, of any generation, and only those
/// chosen must be right.
struct TeamText {
    QString file;
    QString name;
    QString tier;                               ///< "gen1ou". May be empty.
    std::vector<std::pair<int, QString>> lines; ///< With their numbers in the file.
};
using TeamTexts = std::vector<TeamText>;
inline constexpr size_t mostTeamTexts = 5'000;

using TeamFormat = Format<Result<TeamTexts>(const TextFile&, const Cancelled&)>;
TeamFormat packedFormat();
TeamFormat exportFormat();

/// `answers` are the user's aliases for this import. Those that are used are added to `kept`.
Result<Team> readTeam(const TeamText& text, const Aliases& answers, Aliases& kept,
                      const Cancelled& cancelled = {});

/// Showdown's names, by Stat, then HP, then the second half of Special.
inline const QStringList statNames{"Atk", "Def", "Spe", "SpA", "HP", "SpD"};
inline constexpr int hpIndex = 4;
inline constexpr int specialDefenceIndex = 5;

/// One team replaces the side that the setting `side` names, and the teams of two files replace both.
Result<Scenario> withTeams(Scenario scenario, const TextFiles& files, const ImportOptions& options);

/// Whether the line is "Nickname (Species)", with a gender or an item or neither. A nickname can be anything,
/// so such a line is a Pokémon's even if it starts as a move or a field does.
bool isNicknameLine(const QString& line);

} // namespace playbench::battle
