#pragma once

#include "core/common/fraction.h"

#include <QString>
#include <QStringList>

#include <concepts>
#include <optional>
#include <variant>
#include <vector>

namespace playbench {

struct Cell;

/// A sentence kept as its source text and arguments, so that the window can translate it while
/// files get fixed English.
class Message {
public:
    Message() = default;
    // Out of line, as Cell's are: inlined at thousands of messages, they took a large part of the build's
    // time.
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    /// `source` must be a literal, which lupdate collects. With a `count`, "%n" stands for it, and
    /// English plurals are written inline: "%n zombie(s) (gets|get) through".
    static Message tr(const char* source, const char* disambiguation = nullptr, int count = -1);
    /// Text that needs no translation, such as a name.
    static Message verbatim(const QString& text);

    /// Supplies %1 to %9.
    template <class... Arguments>
    [[nodiscard]] Message with(const Arguments&... arguments) const;

    [[nodiscard]] bool isEmpty() const { return source_ == nullptr; }
    [[nodiscard]] const char* source() const { return source_; }
    [[nodiscard]] QString english() const;
    [[nodiscard]] QString translated() const;

#ifdef PLAYBENCH_NEVER_DEFINED
    // Only lupdate reads this line, which tells it that tr() above belongs to this class.
    Q_DECLARE_TR_FUNCTIONS(playbench::Message)
#endif

private:
    void add(Cell argument);
    [[nodiscard]] QString fill(QString pattern, bool translate) const;

    const char* source_ = nullptr;
    const char* disambiguation_ = nullptr;
    int count_ = -1;
    std::vector<Cell> arguments_;
};

/// One of a fixed set of words: files get `id`, people get `label`.
struct Token {
    const char* id = "";
    Message label;
};

/// The tokens of an enumeration, in the order of its values.
using Tokens = std::vector<Token>;

template <class Enum>
const Token& tokenOf(const Tokens& tokens, Enum value) {
    return tokens[static_cast<size_t>(value)];
}

/// A real number shown with exactly `places` decimals.
struct Decimal {
    double value = 0;
    int places = 2;
};

/// From 0 to 1: six decimals in files, and a percentage on screen.
struct Chance {
    double value = 0;
};

/// A whole number too large for 64 bits, in decimal digits.
struct BigNumber {
    QString digits;
};

using CellList = std::vector<Cell>;

/// One value of a table or message. A QString is the user's own text, and is never translated.
struct Cell {
    std::variant<std::monostate, bool, qint64, Fraction, Decimal, Chance, BigNumber, QString, Token, Message,
                 CellList>
        value;

    Cell() = default;
    template <std::integral Number>
    Cell(Number number) {
        if constexpr (std::same_as<Number, bool>)
            value = number;
        else
            value = static_cast<qint64>(number);
    }
    Cell(Fraction fraction);
    Cell(Decimal decimal);
    Cell(Chance chance);
    Cell(BigNumber number);
    Cell(QString text);
    Cell(Token token);
    Cell(Message message);
    Cell(CellList items);
    Cell(const QStringList& items);
    template <class T>
    Cell(const std::optional<T>& maybe) : Cell(maybe ? Cell(*maybe) : Cell()) {}

    Cell(const Cell& other);
    Cell(Cell&& other) noexcept;
    Cell& operator=(const Cell& other);
    Cell& operator=(Cell&& other) noexcept;
    ~Cell();

    /// The value, or null when the cell holds another type.
    template <class T>
    [[nodiscard]] const T* as() const {
        return std::get_if<T>(&value);
    }
    [[nodiscard]] bool isNone() const { return value.index() == 0; }
    [[nodiscard]] bool isNumber() const;
};

template <class... Arguments>
Message Message::with(const Arguments&... arguments) const {
    Message filled = *this;
    (filled.add(Cell(arguments)), ...);
    return filled;
}

/// As files have it: ids, English, `true`, a decimal point, and "; " between list items.
QString fixedText(const Cell& cell);
/// `text`, or its start and "…" if it is longer than any label could show. Laying out a million letters would
/// freeze the window.
QString shortened(const QString& text);
/// As the window shows it: in the user's language and number format, and with the user's text shortened.
QString displayText(const Cell& cell);

/// Orders numbers by value, then the rest by their displayed text, and "none" last.
struct SortKey {
    bool isNone = true;
    bool isText = false;
    double number = 0;
    QString text;

    bool operator<(const SortKey& other) const;
};

SortKey sortKey(const Cell& cell);

} // namespace playbench
