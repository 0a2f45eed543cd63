#include "ui/championship/stage/season_editing.h"

#include "core/championship/model/validation.h"
#include "core/common/names.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"

namespace playbench::championship {
namespace {

/// Steps of the golden angle keep any number of hues apart.
QColor colourNumber(int index) {
    return QColor::fromHsv((265 + index * 137) % 360, 175, index % 2 == 0 ? 195 : 165);
}

} // namespace

std::optional<Fraction> typedAmount(NoticeBar& notice, const QString& text, int least, int most) {
    const Result<Fraction> amount = parseAmount(text.trimmed().isEmpty() ? "0" : text, least, most);
    if (!amount)
        notice.refuse(amount.problems().front().message.translated());
    return amount ? std::optional(*amount) : std::nullopt;
}

std::optional<QString> typedNumber(NoticeBar& notice, const QString& text) {
    const std::optional<Problem> mistake = numberMistake(text);
    if (mistake)
        notice.refuse(mistake->message.translated());
    return mistake ? std::nullopt : std::optional(text.simplified());
}

QWidget* makeNameField(SeasonDocument& document, const QString& name) {
    QLineEdit* field = makeLineEdit(name, Ui::tr("The league's name"), [&document](const QString& text) {
        document.edit(Ui::tr("Rename the league"), [&text](Scenario& next) { next.name = text; });
    });
    field->setPlaceholderText(field->accessibleName());
    document.follow(field, [field, &document] { showValue(field, document.scenario().name); });
    return field;
}

QColor teamColour(const Scenario& season, const QString& teamId) {
    static const std::pair<const char*, QRgb> familiar[] = {
        {"ferrari", 0xdc1f2e},   {"mclaren", 0xf58020},    {"redbull", 0x2743a8},
        {"mercedes", 0x12a89d},  {"williams", 0x2f8fe6},   {"astonmartin", 0x1d7a5a},
        {"alpine", 0xe46fb1},    {"renault", 0xd9b800},    {"lotus", 0xa8892f},
        {"haas", 0x8d9299},      {"forceindia", 0xe08bb0}, {"racingpoint", 0xe08bb0},
        {"tororosso", 0x5a6fd6}, {"alfaromeo", 0x8f1d2c},  {"benetton", 0x2fa85a},
        {"jordan", 0xe3c400}};
    const int index = indexOfId(season.teams, teamId);
    if (index < 0)
        return 0x9a96a3;
    if (!season.teams[index].colour.isEmpty())
        return {season.teams[index].colour};
    const QString name = foldName(season.teams[index].name);
    for (const auto& [start, colour] : familiar)
        if (name.startsWith(start))
            return colour;
    return colourNumber(index);
}

QColor driverColour(const Scenario& season, const Driver& driver) {
    return driver.team.isEmpty()
               ? colourNumber(static_cast<int>(season.teams.size()) + indexOfId(season.drivers, driver.id))
               : teamColour(season, driver.team);
}

QIcon teamSwatch(const QColor& colour) {
    return spriteIcon("championship/helmet", {.livery = colour});
}

} // namespace playbench::championship
