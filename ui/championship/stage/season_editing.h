#pragma once

#include "core/championship/model/edits.h"
#include "ui/common/document/document.h"
#include "ui/common/widgets/notice_bar.h"

namespace playbench::championship {

using SeasonDocument = Document<Scenario>;

/// Reads an amount that the user typed, or says why it cannot.
std::optional<Fraction> typedAmount(NoticeBar& notice, const QString& text, int least, int most);

/// Reads a car's number likewise.
std::optional<QString> typedNumber(NoticeBar& notice, const QString& text);

QWidget* makeNameField(SeasonDocument& document, const QString& name);

/// The team's own colour, a real team's familiar one, or else one by its place in the list.
QColor teamColour(const Scenario& season, const QString& teamId);
/// The team's colour, or for a driver with no team one by their place in the list.
QColor driverColour(const Scenario& season, const Driver& driver);
QIcon teamSwatch(const QColor& colour);

/// "Driver 3" from "Driver %1": the first such name, from the next number up, that none of `items` has.
template <class Item>
QString unusedName(const QList<Item>& items, const QString& pattern) {
    const QStringList taken = namesOf(items);
    qsizetype number = items.size() + 1;
    while (taken.contains(pattern.arg(number), Qt::CaseInsensitive))
        ++number;
    return pattern.arg(number);
}

} // namespace playbench::championship
