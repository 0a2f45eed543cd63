#include "core/classroom/answer.h"

namespace playbench::classroom {

QString firstLines(const Answer& answer, qint64 most) {
    QStringList lines;
    for (qint64 index = 0; index < std::min(most, answer.lines.size); ++index)
        lines << answer.lines.at(index);
    if (answer.lines.size > most)
        lines << "…";
    return lines.join('\n');
}

void refuseValue(const Value& value, Language language, const Message& wanted) {
    throw Refusal{Message::tr("“%1” is not %2.").with(excerpt(show(value, language)), wanted)};
}

int numberIn(const Value& value, Language language, int least, int most) {
    if (value.kind != Value::Number || value.number < least || value.number > most)
        refuseValue(value, language, Message::tr("a whole number from %1 to %2").with(least, most));
    return static_cast<int>(value.number);
}

} // namespace playbench::classroom
