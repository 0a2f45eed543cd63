#pragma once

#include "core/common/cell.h"

#include <QList>

namespace playbench {

enum class Severity { Note, Warning, Error };
const Tokens& severityTokens();

/// What an importer must be told before it can go on or, on a note, what it assumed and could be told
/// otherwise.
struct Question {
    /// For a Name, `key` is the unknown name, and the answer what it stands for.
    enum class Topic { Kind, Setting, Column, Name, Sheet, Encoding, Format };
    Topic topic = Topic::Kind;
    QString key;         ///< The setting or field that the answer is for.
    QStringList choices; ///< On a note, the first is the one that applies unless another is given.
    Message label;       ///< For the control that asks.
    std::vector<Message> choiceLabels; ///< Empty when the choices are names that need no translation.
    /// The first choice is the likeliest, so the preview starts on it. The command line still asks.
    bool hasLikeliest = false;
};

/// Something wrong or doubtful, with its place and cause.
struct Problem {
    Severity severity = Severity::Error;
    QString code; ///< Stable and untranslated, for scripts.
    Message where;
    Message message;
    std::optional<Question> question;
    QList<int> anchor; ///< The place in the scenario, in the game's own terms, such as {lane, tile}.
};

using Problems = std::vector<Problem>;

Problem error(const QString& code, const Message& where, const Message& message);
Problem warning(const QString& code, const Message& where, const Message& message);
Problem note(const QString& code, const Message& where, const Message& message);
/// An error that asks instead of guessing. The first of the question's choices must be the likeliest.
Problem asking(const QString& code, const Message& where, const Message& message, Question question);
/// An error that names a limit: `what` is the things counted, such as "lanes".
Problem overLimit(const Message& where, const Message& what, qint64 limit);

Message atLine(const QString& file, qint64 line);
/// "where: message".
Message describe(const Problem& problem);
bool hasErrors(const Problems& problems);
void append(Problems& problems, const Problems& more);
/// Whether reading should stop: past the first few errors, more only bury them.
bool hasEnoughErrors(const Problems& problems);
/// The start of somebody's text, short enough to quote in a message.
QString excerpt(const QString& text);

/// A value, perhaps with notes and warnings, or the errors that prevented one.
template <class T>
class [[nodiscard]] Result {
public:
    /// Fails if any of `problems` is an error.
    Result(T value, Problems problems = {}) : problems_(std::move(problems)) {
        if (!hasErrors(problems_))
            value_ = std::move(value);
    }
    Result(Problem failure) : problems_{std::move(failure)} {}
    Result(Problems failures) : problems_(std::move(failures)) {}

    explicit operator bool() const { return value_.has_value(); }
    const T& operator*() const { return value_.value(); }
    T& operator*() { return value_.value(); }
    const T* operator->() const { return &value_.value(); }
    T* operator->() { return &value_.value(); }
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    Problems problems_;
    std::optional<T> value_;
};

/// Unwraps a parser's result, or a default after a failure, and adds its problems to `problems` as being at
/// `where`.
template <class T>
T valueAt(const Message& where, const Result<T>& result, Problems& problems) {
    for (const Problem& problem : result.problems()) {
        problems.push_back(problem);
        problems.back().where = where;
    }
    return result ? *result : T();
}

} // namespace playbench
