#pragma once

#include "core/classroom/value.h"
#include "core/common/result.h"

#include <any>
#include <functional>

namespace playbench::classroom {

/// A list whose items are made on demand, since a query may have a billion solutions.
template <class Item>
struct Lazy {
    qint64 size = 0;
    std::function<Item(qint64)> at;

    Lazy() = default;
    Lazy(qint64 count, std::function<Item(qint64)> make) : size(count), at(std::move(make)) {}
    Lazy(std::vector<Item> items)
        : size(std::ssize(items)), at([shared = std::make_shared<const std::vector<Item>>(std::move(items))](
                                          qint64 index) { return (*shared)[index]; }) {}
};

/// What the stage shows.
struct Spotlight {
    std::any scenario; ///< Empty for the one that was asked about. A call with literals brings its own.
    QList<QList<int>> places; ///< To light, in the game's own terms.
    qint64 time = 0;          ///< In the game's own steps, such as rounds.
};

struct Step {
    Message text;
    Spotlight spotlight;
    int depth = 0; ///< Of a recursive call.
};

using Steps = std::vector<Step>;

struct Answer {
    Lazy<QString> lines; ///< As the language's prompt prints them.
    Lazy<Step> steps;
    Spotlight question; ///< Gives nothing away.
    Spotlight result;
};

/// The first lines, with "…" after them if there are more.
QString firstLines(const Answer& answer, qint64 most);

/// Abandons an answer, from however deep in its arguments. `ask` turns it into an error.
struct Refusal {
    Message reason;
};

template <class T>
T orRefuse(const Result<T>& result) {
    if (!result)
        throw Refusal{result.problems().front().message};
    return *result;
}

/// `wanted` says what should have stood there, such as "a plant".
[[noreturn]] void refuseValue(const Value& value, Language language, const Message& wanted);
int numberIn(const Value& value, Language language, int least, int most);

} // namespace playbench::classroom
