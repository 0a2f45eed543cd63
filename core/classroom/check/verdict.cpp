#include "core/classroom/check/verdict.h"

#include <QCoreApplication>

namespace playbench::classroom {
namespace {

/// Each takes what follows its mark as %1.
const QHash<QString, Message>& reasons() {
    static const QHash<QString, Message> all{
        {"@flood", Message::tr("It printed without end.")},
        {"@silent", Message::tr("It printed nothing.")},
        {"@greedy", Message::tr("It took more memory or processes than a program may.")},
        {"@nothing", Message::tr("No program was handed in.")},
        {"@names", Message::tr("It may be one of these: %1. Say which, or mark it yourself.")},
        {"@model", Message::tr("The model solution answers none of this item's cases.")},
        {"@unread", Message::tr("No program was found, and these could not be read: %1. Mark them yourself, "
                                "or ask for the source file.")},
        {"@several", Message::tr("Several files define it, with different results: %1. Remove the old ones "
                                 "and check again, or mark it yourself.")},
        {"@types", Message::tr("It takes other types than the sheet's, or in another order. Mark it "
                               "yourself, or give a model solution and calls.\n%1")},
        {"@unfit", Message::tr("The call does not fit this program. Mark it yourself, or write the call "
                               "without the names that the program lacks.\n%1")},
        {"@library", Message::tr("It needs a library or a file that is not here. Install or add that and "
                                 "check again, or mark it yourself.\n%1")},
        {"@file", Message::tr("It opens a file that is not beside it. Put that there and check again, or "
                              "mark it yourself.\n%1")},
        {"@newer", Message::tr("It seems to need Python 3.12 or later. Put a newer python3 first on the PATH "
                               "and check again, or mark it yourself.\n%1")},
        {"@key",
         Message::tr(
             "It looks up %1, which the cases do not have. If the sheet allows that, mark it yourself.")},
        {"@input", Message::tr("It keeps asking for input. Run it and mark it yourself.")},
        {"@slow",
         Message::tr("It was right as far as it got, but too slow to finish. Read it and mark it yourself.")},
        {"@waits", Message::tr("It waits for something without working. Check again, or mark it yourself.")},
        {"@crash",
         Message::tr("The interpreter stopped without an answer. Check again, or mark it yourself.\n%1")}};
    return all;
}

Cell inWords(const QString& text) {
    const QString rest = text.section(' ', 1);
    if (text.startsWith("@means "))
        return Message::tr("On average %1, against %2").with(rest.section(' ', 0, 0), rest.section(' ', 1));
    const auto reason = reasons().find(text.section(' ', 0, 0));
    return reason == reasons().end() ? Cell(text) : Cell(reason->with(rest));
}

} // namespace

const Tokens& statusTokens() {
    static const Tokens tokens{{"pass", Message::tr("Passes")},     {"fail", Message::tr("Wrong")},
                               {"error", Message::tr("Error")},     {"timeout", Message::tr("Does not end")},
                               {"missing", Message::tr("Missing")}, {"unchecked", Message::tr("Not checked")},
                               {"review", Message::tr("To review")}};
    return tokens;
}

bool Report::passes() const {
    return std::ranges::none_of(verdicts, &Verdict::isFault);
}

Cell describeGot(const Verdict& verdict) {
    if (verdict.status == Status::Timeout)
        return Message::tr("No answer in the time allowed. It may never end.");
    return inWords(verdict.got);
}

QString describeExpected(const Verdict& verdict) {
    return verdict.isProperty ? QCoreApplication::translate("playbench::Message", verdict.expected.toUtf8())
                              : verdict.expected;
}

CellList remarksOn(const Verdict& verdict, const Report& report) {
    constexpr qsizetype mostSlips = 3;
    CellList remarks;
    if (const QStringList& use = verdict.forbiddenUse; use.size() == 1)
        remarks.emplace_back(Message::tr("It uses %1, which the sheet forbids here.").with(use.last()));
    else if (!use.isEmpty())
        remarks.emplace_back(Message::tr("It uses %1, which the sheet forbids here, through %2.")
                                 .with(use.last(), use.first(use.size() - 1)));

    // A slip goes beside whatever it may have spoilt or, if all passes, beside the first item.
    const bool isAllRight =
        std::ranges::count(report.verdicts, Status::Pass, &Verdict::status) == report.verdicts.size();
    if (verdict.status != Status::Pass ||
        (isAllRight && verdict.function == report.verdicts.first().function))
        for (const Slip& slip : report.slips.mid(0, mostSlips))
            if (slip.words != verdict.got)
                remarks.push_back(inWords(slip.words));
    return remarks;
}

Table verdictsTable(const Reports& reports) {
    using enum ColumnType;
    std::vector<Row> rows;
    std::vector<QList<int>> subjects;
    for (int student = 0; student < std::ssize(reports); ++student)
        for (int item = 0; item < reports[student].verdicts.size(); ++item) {
            const Verdict& verdict = reports[student].verdicts[item];
            rows.push_back({verdict.program, verdict.item, verdict.name,
                            tokenOf(statusTokens(), verdict.status), verdict.passed, verdict.cases,
                            verdict.call, verdict.expected, describeGot(verdict), reports[student].student,
                            remarksOn(verdict, reports[student]), verdict.leftOut});
            subjects.push_back({student, item});
        }
    return withSubjects(makeTable({{"program", Text, Message::tr("Program")},
                                   {"item", Text, Message::tr("Item")},
                                   {"function", Text, Message::tr("Function")},
                                   {"status", Text, Message::tr("Verdict")},
                                   {"passed", Number, Message::tr("Passed")},
                                   {"cases", Number, Message::tr("Cases")},
                                   {"call", Text, Message::tr("Call")},
                                   {"expected", Text, Message::tr("Expected")},
                                   {"got", Text, Message::tr("Got")},
                                   {"student", Text, Message::tr("Student")},
                                   {"remark", Text, Message::tr("Remark")},
                                   {"left_out", Number, Message::tr("Left out"),
                                    Message::tr("Cases that the model solution could not answer.")}},
                                  std::move(rows)),
                        std::move(subjects));
}

} // namespace playbench::classroom
