#pragma once

#include "core/classroom/check/source.h"
#include "core/classroom/exercise_sheet.h"

namespace playbench::classroom {

inline constexpr int maxStudents = 2'000;

/// A file that may hold a student's answers.
struct Program {
    QString name; ///< Among the submission's files.
    QString source;
    Definitions definitions;
};

/// All that one student handed in.
struct Submission {
    QString student;
    QString moodleId;
    QString place;                 ///< Goes before a file's name, to say where it was found.
    Inputs files;                  ///< As a file tree has them.
    std::vector<Program> programs; ///< Those that define most of the sheet come first.
    QStringList unread;            ///< Files that may hold the work, such as a PDF or a .rar.
};

using Submissions = std::vector<Submission>;

/// What to look for.
struct Assignment {
    Language language = Language::Python;
    QStringList functions;
    QStringList companions; ///< Files that the sheet asks for besides the program.
};

Assignment assignmentOf(const ExerciseSheets& sheets);

/// A file is one student's. So is each file and each folder in a folder or a zip, unless that is a single
/// project, or Moodle's names say whose things are.
Result<Submissions> findSubmissions(const QStringList& paths, const Assignment& assignment);

/// The functions of `names` that the program defines.
QStringList definedAmong(const Program& program, const QStringList& names, Language language);
/// The paths of those files that are on disk.
QStringList pathsOf(const Submissions& submissions);
/// What a run's folder holds: first the program, under a harmless name, and then what lies around it.
Inputs filesToRun(const Submission& submission, const Program& program, Language language);

} // namespace playbench::classroom
