#include "core/classroom/gradebook/gradebook.h"

namespace playbench::classroom {
namespace {

GradedItem usualItem(const Verdict& verdict, const ExerciseSheets& sheets) {
    GradedItem item{verdict.function, verdict.function, 1, verdict.status == Status::Unchecked};
    for (const Item& own : itemsOf(sheets))
        if (own.function->name == verdict.function) {
            item.label = own.sheet->partOf(*own.function);
            item.weight = own.function->points;
        }
    if (item.isOpen)
        item.weight = 0;
    return item;
}

bool isSameStudent(const Report& left, const Report& right) {
    return left.moodleId.isEmpty() || right.moodleId.isEmpty() ? left.student == right.student
                                                               : left.moodleId == right.moodleId;
}

} // namespace

Gradebook withReports(Gradebook book, const ExerciseSheets& sheets, const Reports& reports) {
    if (reports.empty())
        return book;
    const QList<GradedItem> before = std::exchange(book.items, {});
    for (const Verdict& verdict : reports.front().verdicts) {
        GradedItem item = usualItem(verdict, sheets);
        const auto old = std::ranges::find(before, item.function, &GradedItem::function);
        // An item that stops being checked keeps its weight, and so awaits a mark, unless it never had one.
        if (old != before.end() && (old->weight != 0 || old->isOpen == item.isOpen))
            item.weight = old->weight;
        book.items << item;
    }

    QList<Student> earlier = std::exchange(book.students, {});
    for (const Report& report : reports) {
        const auto old = std::ranges::find_if(
            earlier, [&](const Student& each) { return isSameStudent(each.report, report); });
        book.students << Student{report, old == earlier.end() ? QMap<QString, Marking>() : old->markings};
        if (old != earlier.end())
            earlier.erase(old);
    }
    book.students += earlier;
    return book;
}

Verdict verdictOf(const Student& student, const GradedItem& item) {
    const QList<Verdict>& verdicts = student.report.verdicts;
    const auto found = std::ranges::find(verdicts, item.function, &Verdict::function);
    if (found != verdicts.end())
        return *found;
    return {.function = item.function,
            .item = item.label,
            .name = item.function,
            .status = Status::Review,
            .got = "@nothing"};
}

std::optional<Fraction> shareOf(const Student& student, const GradedItem& item) {
    if (const std::optional<Fraction> given = student.markings.value(item.function).share)
        return given;
    const Verdict verdict = verdictOf(student, item);
    if (verdict.status == Status::Review || verdict.status == Status::Unchecked ||
        verdict.mayHaveAnotherName())
        return std::nullopt;
    return Fraction(verdict.status == Status::Pass ? 1 : 0);
}

std::optional<Fraction> gradeOf(const Gradebook& book, const Student& student) {
    double earned = 0;
    double possible = 0;
    for (const GradedItem& item : book.items) {
        const std::optional<Fraction> share = shareOf(student, item);
        if (!share && item.weight != 0)
            return std::nullopt;
        earned += boost::rational_cast<double>(item.weight * share.value_or(0));
        possible += boost::rational_cast<double>(item.weight);
    }
    if (possible == 0)
        return std::nullopt;
    return Fraction(std::llround(earned * book.scale * 100 / possible), 100);
}

void setMark(Gradebook& book, int student, int item, std::optional<Fraction> points) {
    GradedItem& marked = book.items[item];
    if (points && marked.weight == 0)
        marked.weight = 1;
    book.students[student].markings[marked.function].share =
        points ? std::optional(*points / marked.weight) : std::nullopt;
}

Problems marksToReconsider(const Gradebook& before, const Gradebook& after) {
    Problems problems;
    for (const Student& student : after.students) {
        const auto old = std::ranges::find_if(
            before.students, [&](const Student& each) { return isSameStudent(each.report, student.report); });
        for (const GradedItem& item : after.items)
            if (const Status now = verdictOf(student, item).status;
                student.markings.value(item.function).share && now != verdictOf(*old, item).status)
                problems.push_back(warning("stale-mark",
                                           Message::tr("%1, %2").with(student.report.student, item.label),
                                           Message::tr("Your mark stands, but the verdict is now: %1.")
                                               .with(tokenOf(statusTokens(), now).label)));
    }
    return problems;
}

Problems awaitedMarks(const Gradebook& book) {
    Problems problems;
    for (int student = 0; student < book.students.size(); ++student)
        for (int index = 0; index < book.items.size(); ++index) {
            const GradedItem& item = book.items[index];
            const Student& whose = book.students[student];
            if (item.weight == 0 || shareOf(whose, item))
                continue;
            problems.push_back(warning("review", Message::tr("%1, %2").with(whose.report.student, item.label),
                                       item.isOpen
                                           ? Message::tr("It awaits your mark.")
                                           : Message::tr("%1").with(describeGot(verdictOf(whose, item)))));
            problems.back().anchor = {student, index};
        }
    return problems;
}

} // namespace playbench::classroom
