#pragma once

#include "core/classroom/exercise_sheet.h"
#include "core/common/cancelled.h"
#include "core/files/files.h"

#include <QMap>

namespace playbench::classroom {

/// "hs", "pl" or "py".
QString extensionOf(Language language);

/// A sheet's cases for one scenario, and the program that tries them.
struct TestFile {
    Input file;
    QMap<QString, Cases> cases; ///< By function. One with none is not checked.
};

TestFile testFileOf(const ExerciseSheet& sheet, const std::any& scenario, const Cancelled& cancelled = {});
/// The scenario's data, then each item as a comment, in the user's language.
Input starterFileOf(const ExerciseSheet& sheet, const std::any& scenario);
/// The text as comment lines.
QString commented(const QString& text, Language language);

/// The starter and the handouts go in the folder "students". The tests and the keys hold answers, and go in
/// "teacher".
struct Kit {
    Language language = Language::Python;
    Input starter;
    Input tests;
    Inputs handouts;
    Inputs keys;
};

/// Which of the files that a folder holds already may be replaced.
enum class Replace {
    Unedited,      ///< Only a test file that is still as a kit wrote it.
    AllButStarter, ///< The user has seen the list.
    All
};

/// Writes the kit into the folder, which is made if need be, and returns the paths. Somebody may have worked
/// in an earlier starter, so unless all is to be replaced, a different one stays, and the new one gets a
/// number.
Result<QStringList> writeKit(const QString& folder, const WriteGuard& guard, const Kit& kit, Replace replace);

} // namespace playbench::classroom
