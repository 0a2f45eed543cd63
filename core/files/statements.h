#pragma once

#include "core/files/lexer.h"

namespace playbench {

struct Term;
/// Terms side by side, such as `peaShooter 2` or `maceta(cactus)`.
using Phrase = std::vector<Term>;

/// A lexeme or, for an opening bracket, all that stands within.
struct Term {
    Lexeme lexeme;
    std::vector<Phrase> items; ///< Between the commas.
    bool isClosed = true;

    [[nodiscard]] bool isGroup(QStringView bracket) const { return lexeme.is(bracket); }
};

/// As it was written, less its comments, quotes and line breaks.
QString textOf(const Phrase& phrase);

struct Statement {
    /// Code is a signature, a function's clause or the like. Other is a fact, a query or prose.
    enum Kind { Definition, Code, Other };

    Kind kind = Other;
    int line = 0;
    QString name; ///< What a definition defines.
    Phrase body;
    bool isBroken = false; ///< A bracket is never closed, or closes nothing.
};

/// A source file's top-level statements, with their literals as trees. It is not a parser of the languages:
/// it knows only enough to find their data. The terms refer to `file`'s text.
Result<std::vector<Statement>> readStatements(const TextFile& file, const Cancelled& cancelled = {});

} // namespace playbench
