#include "core/lawn/exercise/notation.h"

#include "core/lawn/exercise/arguments.h"

namespace playbench::lawn::detail {

QString inNotation(const Scenario& scenario, Language language) {
    QString text;
    for (int index = 0; index < std::ssize(scenario.lanes); ++index) {
        const Lane& lane = scenario.lanes[index];
        const Value line = termOf(lane.line());
        const Value horde = listOf(lane.horde, [](const QString& zombie) { return name(zombie); });
        if (language == Language::Prolog) {
            text += showCall("linea", {termOf(lane.terrain), line}, language) + '\n' +
                    showCall("horda", {horde}, language) + '\n';
            continue;
        }
        const QString number = QString::number(index + 1);
        text += (isIdentifier(lane.name, language) ? lane.name : "linea" + number) + " = " +
                show(line, language) + "\nhorda" + number + " = " + show(horde, language) + '\n';
    }
    return text;
}

} // namespace playbench::lawn::detail
