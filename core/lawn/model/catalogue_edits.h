#pragma once

#include "core/lawn/model/scenario.h"

/// Adding, renaming and removing the catalogue's entries.
namespace playbench::lawn {

enum class Section { Plants, Zombies };

/// The built-in names in the sheets' order, then the added ones.
QStringList entryNames(const Catalogue& catalogue, Section section);
bool isBuiltIn(Section section, const QString& name);
/// Whether neither sheet gives this stat of a built-in entry: one sheet has combat stats and the other
/// prices.
bool isOurValue(const QString& name, const QString& field);

/// Adds an ordinary entry, named `name` if that lists it last. A plant also goes on sale, if there is room.
/// Returns its name.
QString addEntry(Scenario& scenario, Section section, QString name);
/// Renames it everywhere, and returns its new name. A name such as peaShooter(4) brings its formula's stats.
Result<QString> renameEntry(Scenario& scenario, Section section, const QString& from, const QString& typed);
/// Removes it from everywhere. A built-in entry only gets its own stats back.
void removeEntry(Scenario& scenario, Section section, const QString& name);

} // namespace playbench::lawn
