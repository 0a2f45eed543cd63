#pragma once

#include "core/classroom/exercise_sheet.h"
#include "core/files/files.h"

namespace playbench::classroom {

inline constexpr int maxPrograms = 2'000;
inline constexpr qint64 maxProgramBytes = 1'000'000;

struct Program {
    QString name; ///< As it was given, or from the folder that was.
    QString path;
};

/// The files, and the folders' programs in the sheet's language at any depth. A file that only serves a
/// program beside it, as pokemons.py serves juego.py, is not one itself. `functions` are the names looked
/// for.
Result<std::vector<Program>> findPrograms(const QStringList& paths, const ExerciseSheet& sheet,
                                          const QStringList& functions);

/// The paths of the programs, and of the files beside them that they import.
QStringList filesOf(const std::vector<Program>& programs, Language language);

/// The program as UTF-8 under a harmless name, then the files beside it that it imports.
Result<Inputs> readProgram(const QString& path, Language language);

} // namespace playbench::classroom
