#pragma once

#include "core/common/result.h"

namespace playbench {

/// Collects the errors in a scenario. They name no place, since a file and an editor each know their own.
class Validation {
public:
    void require(bool holds, const QString& code, const Message& complaint);
    /// `what` is the things counted, such as "lanes".
    void atMost(qsizetype count, qint64 limit, const Message& what);
    void within(qint64 value, qint64 least, qint64 most);
    void add(const std::optional<Problem>& mistake);

    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    Problems problems_;
};

} // namespace playbench
