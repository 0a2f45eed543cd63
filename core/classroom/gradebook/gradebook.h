#pragma once

#include "core/classroom/check/verdict.h"
#include "core/classroom/exercise_sheet.h"

#include <QJsonObject>

namespace playbench::classroom {

inline constexpr int maxWeight = 1'000;
inline constexpr int maxScale = 1'000;

struct GradedItem {
    QString function;
    QString label;       ///< "C3a".
    Fraction weight;     ///< 0 for one that does not count.
    bool isOpen = false; ///< Only the teacher can mark it.
    bool operator==(const GradedItem&) const = default;
};

/// What the teacher has said of one student's item.
struct Marking {
    std::optional<Fraction> share; ///< Of the item's weight, in place of the verdict's all or nothing.
    QString comment;
    bool operator==(const Marking&) const = default;
};

struct Student {
    Report report;
    QMap<QString, Marking> markings; ///< By function.
    bool operator==(const Student&) const = default;
};

/// How to check the class again. Opening a class runs nothing.
struct ClassSetup {
    QStringList sheets;
    QStringList paths;
    QString model;
    QString calls;
    QMap<QString, QString> names;    ///< As CheckRequest has them.
    QMap<QString, QString> variants; ///< A scenario file's text, by sheet. With none, the sheet's own data.
    bool operator==(const ClassSetup&) const = default;
};

/// A class's verdicts, with the teacher's weights, marks and comments.
struct Gradebook {
    ClassSetup setup;
    int scale = 100; ///< The top grade.
    QList<GradedItem> items;
    QList<Student> students;
    QJsonObject unknown;
    bool operator==(const Gradebook&) const = default;
};

/// Takes in a check's results. Weights, marks and comments stay, and so does a student whose work is gone.
Gradebook withReports(Gradebook book, const ExerciseSheets& sheets, const Reports& reports);

/// A verdict of "to review" if the student has none.
Verdict verdictOf(const Student& student, const GradedItem& item);
/// From 0 to 1. None while it awaits the teacher.
std::optional<Fraction> shareOf(const Student& student, const GradedItem& item);
/// On the book's scale. None while anything that counts awaits the teacher.
std::optional<Fraction> gradeOf(const Gradebook& book, const Student& student);
/// An open-ended item starts to count with its first mark.
void setMark(Gradebook& book, int student, int item, std::optional<Fraction> points);

/// One for each of the teacher's marks whose verdict a new check has changed.
Problems marksToReconsider(const Gradebook& before, const Gradebook& after);
/// One for each mark that is awaited, anchored at {student, item}.
Problems awaitedMarks(const Gradebook& book);

} // namespace playbench::classroom
