#pragma once

#include "core/common/cell.h"

namespace playbench {

/// Reads "12", "-0.5" or "0,5". Refuses "1,000" and "1.000", which mean one or a thousand by country.
std::optional<Fraction> parseFraction(QStringView text);
/// As parseFraction, for whole numbers: "1.0" is 1.
std::optional<qint64> parseInteger(QStringView text);
/// Reads true/false, yes/no, sí, 1/0 and the like, in any case.
std::optional<bool> parseFlag(QStringView text);

/// With at most two decimals, rounded half away from zero.
QString formatFraction(Fraction value);

/// The complaints about a value that is not a fitting number, worded alike for every source.
Message notInRange(const QString& text, qint64 least, qint64 most);
Message notInDecimalRange(const QString& text, qint64 least, qint64 most);

} // namespace playbench
