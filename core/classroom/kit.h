#pragma once

#include "core/classroom/exercise_sheet.h"
#include "core/common/files.h"

#include <QMap>

namespace playbench::detail::classroom {

/// "hs", "pl" or "py".
QString extensionOf(Language language);

/// A sheet's cases for one scenario, and the program that tries them.
struct TestFile {
    Input file;
    QMap<QString, Cases> cases; ///< By function. One with none is not checked.
};

TestFile testFileOf(const ExerciseSheet& sheet, const std::any& scenario);
/// The scenario's data, then each item as a comment, in the user's language.
Input starterFileOf(const ExerciseSheet& sheet, const std::any& scenario);
/// The text as comment lines.
QString commented(const QString& text, Language language);

/// Writes the files into the folder, which is made if need be, and returns their paths. The first is the
/// starter: somebody may have worked in an earlier one, so a different file of its name is left alone.
Result<QStringList> writeKit(const QString& folder, const Inputs& files);

} // namespace playbench::detail::classroom
