#pragma once

#include "core/classroom/gradebook/gradebook.h"
#include "core/files/files.h"

// What leaves a gradebook.
namespace playbench::classroom {

/// `student`, `grade`, and each item's points under its function's name. A cell's subject is {student, item},
/// where the item is -1 in the first two columns.
Table marksTable(const Gradebook& book);
Reports reportsOf(const Gradebook& book);

/// An assignment's grading worksheet. Moodle knows its columns by their headings in the teacher's language.
Table moodleTable(const Gradebook& book);

/// A text file for each student, in the user's language, named as Moodle's upload of feedback files wants.
Inputs feedbackFiles(const Gradebook& book);

} // namespace playbench::classroom
