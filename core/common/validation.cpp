#include "core/common/validation.h"

#include "core/common/numbers.h"

namespace playbench {

void Validation::require(bool holds, const QString& code, const Message& complaint) {
    if (!holds)
        add(error(code, {}, complaint));
}

void Validation::atMost(qsizetype count, qint64 limit, const Message& what) {
    if (count > limit)
        add(overLimit({}, what, limit));
}

void Validation::within(qint64 value, qint64 least, qint64 most) {
    if (value < least || value > most)
        add(error("out-of-range", {}, notInRange(QString::number(value), least, most)));
}

void Validation::add(const std::optional<Problem>& mistake) {
    if (mistake && !hasEnoughErrors(problems_))
        problems_.push_back(*mistake);
}

} // namespace playbench
