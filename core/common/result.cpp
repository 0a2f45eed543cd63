#include "core/common/result.h"

#include <algorithm>

namespace playbench {
namespace {

bool isError(const Problem& problem) {
    return problem.severity == Severity::Error;
}

} // namespace

const Tokens& severityTokens() {
    static const Tokens tokens{
        {"note", Message::tr("Note")}, {"warning", Message::tr("Warning")}, {"error", Message::tr("Error")}};
    return tokens;
}

Problem error(const QString& code, const Message& where, const Message& message) {
    return {Severity::Error, code, where, message};
}

Problem warning(const QString& code, const Message& where, const Message& message) {
    return {Severity::Warning, code, where, message};
}

Problem note(const QString& code, const Message& where, const Message& message) {
    return {Severity::Note, code, where, message};
}

Problem asking(const QString& code, const Message& where, const Message& message, Question question) {
    question.hasLikeliest = true;
    return {Severity::Error, code, where, message, std::move(question)};
}

Problem overLimit(const Message& where, const Message& what, qint64 limit) {
    return error("limit", where, Message::tr("Too many %1: the limit is %2.").with(what, limit));
}

Message atLine(const QString& file, qint64 line) {
    return Message::tr("%1, line %2").with(file, line);
}

Message describe(const Problem& problem) {
    return problem.where.isEmpty() ? problem.message
                                   : Message::tr("%1: %2").with(problem.where, problem.message);
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, isError);
}

void append(Problems& problems, const Problems& more) {
    problems.insert(problems.end(), more.begin(), more.end());
}

bool hasEnoughErrors(const Problems& problems) {
    // Only the tail is counted, so that asking after every row stays cheap.
    constexpr std::ptrdiff_t enough = 10;
    constexpr std::ptrdiff_t tail = 40;
    return std::count_if(problems.end() - std::min(tail, std::ssize(problems)), problems.end(), isError) >=
           enough;
}

QString excerpt(const QString& text) {
    constexpr int longest = 60;
    return text.size() > longest ? text.left(longest).simplified() + "…" : text.simplified();
}

} // namespace playbench
