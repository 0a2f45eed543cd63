#pragma once

#include "core/files/statements.h"
#include "core/lawn/import/formats.h"

/// A plant's or a zombie's stats, as a program writes them.
namespace playbench::lawn {

/// The numbers of `(2,9,0,10,3)`, of `Planta 2 9 0 10 3` or of a record, each with its field's name if it has
/// one.
using Figures = std::vector<std::pair<QString, QString>>;
/// The fields of each record that the file declares, in their order.
using Constructors = QHash<QString, QStringList>;
Constructors constructorsOf(const std::vector<Statement>& statements);
/// Empty when the phrase is something else.
Figures figuresOf(const Phrase& phrase, const Constructors& constructors = {});
/// Those that `peaShooter { damage = 8 }` changes.
Figures updatesOf(const Phrase& phrase);

/// Enters a plant or a zombie in the catalogue. One that is there already keeps what the figures do not
/// state. Returns its name there, or nothing. The problems name no place.
Result<QString> define(Scenario& scenario, const QString& name, const Figures& figures);

} // namespace playbench::lawn
