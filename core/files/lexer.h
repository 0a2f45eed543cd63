#pragma once

#include "core/files/text.h"

namespace playbench {

struct Lexeme {
    enum Kind { End, Word, Number, String, Docstring, Symbol };

    Kind kind = End;
    QStringView text; ///< A string's is without its quotes.
    qsizetype start = 0;
    qsizetype end = 0;
    int line = 0;
    int indent = -1; ///< -1 unless it is the first on its line.

    [[nodiscard]] bool is(QStringView symbol) const { return kind == Symbol && text == symbol; }
    [[nodiscard]] bool startsLine() const { return indent >= 0; }
};

/// Cuts Haskell, Prolog or Python into words, numbers, strings and symbols, and passes over comments. The
/// file's extension says which comments there are; without one that is known, those of all three count.
class Lexer {
public:
    /// `file` must outlive the lexer and its lexemes. Cancelling ends the text early.
    explicit Lexer(const TextFile& file, Cancelled cancelled = {});

    Lexeme next();

private:
    enum class Language { Any, Haskell, Prolog, Python };

    [[nodiscard]] bool speaks(Language language) const {
        return language_ == Language::Any || language_ == language;
    }
    [[nodiscard]] bool isAt(QStringView mark) const { return text_.sliced(at_).startsWith(mark); }
    void moveTo(qsizetype position);
    bool skipComment();
    bool skipBlock(QStringView open, QStringView close, bool nests, bool& mayClose);
    /// Where the string that opens here closes, or -1 if this is only an apostrophe.
    [[nodiscard]] qsizetype closingQuote() const;
    Lexeme::Kind scan(Lexeme& lexeme);

    QStringView text_;
    Cancelled cancelled_;
    Language language_;
    qsizetype at_ = 0;
    qsizetype lineStart_ = 0;
    int line_ = 1;
    int lastLine_ = 0;
    bool hasHaskellClose_ = true;
    bool hasPrologClose_ = true;
};

} // namespace playbench
