#include "core/common/numbers.h"

#include "core/common/names.h"
#include "core/common/result.h"

namespace playbench {

std::optional<Fraction> parseFraction(QStringView text) {
    constexpr int mostDigits = 18;
    text = text.trimmed();
    if (text.contains('e', Qt::CaseInsensitive)) {
        // A spreadsheet's scientific notation. The trailing zeros keep it from looking like thousands.
        bool isNumber = false;
        const double value = text.toString().replace(',', '.').toDouble(&isNumber);
        return isNumber && std::abs(value) < 1e11 && (value == 0 || std::abs(value) >= 1e-6)
                   ? parseFraction(QString::number(value, 'f', 6))
                   : std::nullopt;
    }
    const bool negative = text.startsWith('-') || text.startsWith(u'−');
    if (negative || text.startsWith('+'))
        text = text.mid(1);

    qint64 numerator = 0;
    qint64 denominator = 1;
    int digits = 0;
    bool afterMark = false;
    for (const QChar character : text) {
        if ((character == '.' || character == ',') && !afterMark) {
            afterMark = true;
        } else if (character >= '0' && character <= '9' && ++digits <= mostDigits) {
            numerator = numerator * 10 + character.digitValue();
            denominator *= afterMark ? 10 : 1;
        } else {
            return std::nullopt;
        }
    }
    const bool mayBeThousands = denominator == 1000 && numerator >= 1000 && digits <= 6;
    if (digits == 0 || mayBeThousands)
        return std::nullopt;
    return Fraction(negative ? -numerator : numerator, denominator);
}

std::optional<qint64> parseInteger(QStringView text) {
    const std::optional<Fraction> number = parseFraction(text);
    if (!number || number->denominator() != 1)
        return std::nullopt;
    return number->numerator();
}

std::optional<bool> parseFlag(QStringView text) {
    if (const auto number = parseInteger(text))
        return *number == 0 || *number == 1 ? std::optional(*number == 1) : std::nullopt;
    static const QStringList yes{"true", "t", "yes", "y", "on", "x", "si", "verdadero"};
    static const QStringList no{"false", "f", "no", "n", "off", "falso"};
    const QString word = foldName(text);
    if (yes.contains(word) || no.contains(word))
        return yes.contains(word);
    return std::nullopt;
}

QString formatFraction(Fraction value) {
    const qint64 size = std::abs(value.numerator());
    const qint64 unit = value.denominator();
    const qint64 hundredths = size / unit * 100 + (size % unit * 200 + unit) / (2 * unit);
    QString text = QString::number(hundredths / 100);
    if (hundredths % 100 != 0)
        text += '.' + QString::number(hundredths % 100 / 10);
    if (hundredths % 10 != 0)
        text += QString::number(hundredths % 10);
    return value.numerator() < 0 && hundredths != 0 ? '-' + text : text;
}

Message notInRange(const QString& text, qint64 least, qint64 most) {
    return Message::tr("“%1” is not a whole number within the limits, %2 to %3.")
        .with(excerpt(text), least, most);
}

Message notInDecimalRange(const QString& text, qint64 least, qint64 most) {
    return Message::tr("“%1” is not a number within the limits, %2 to %3, with at most two decimals.")
        .with(excerpt(text), least, most);
}

} // namespace playbench
