#include "core/files/lexer.h"

namespace playbench {
namespace {

/// A name in a list is never longer, and the bound keeps a line full of apostrophes quick.
constexpr qsizetype longestString = 5'000;

bool isWordPart(QChar character) {
    return character.isLetterOrNumber() || character == '_' || character.isMark();
}

bool isOperatorPart(QChar character) {
    return QStringView(u"=:<>+|&\\").contains(character);
}

} // namespace

Lexer::Lexer(const TextFile& file, Cancelled cancelled)
    : text_(file.text), cancelled_(std::move(cancelled)), language_(Language::Any) {
    const QString extension = file.name.section('.', -1).toLower();
    if (extension == "hs")
        language_ = Language::Haskell;
    else if (extension == "pl" || extension == "pro")
        language_ = Language::Prolog;
    else if (extension == "py")
        language_ = Language::Python;
}

void Lexer::moveTo(qsizetype position) {
    for (; at_ < std::min(position, text_.size()); ++at_) {
        if (text_[at_] == '\n') {
            ++line_;
            lineStart_ = at_ + 1;
        }
    }
}

/// An opening that is never closed is no comment, as in Python's {-1: 0}.
bool Lexer::skipBlock(QStringView open, QStringView close, bool nests, bool& mayClose) {
    if (!mayClose || !isAt(open))
        return false;
    int depth = 1;
    for (qsizetype at = at_ + 2; at + 1 < text_.size(); ++at) {
        const QStringView pair = text_.sliced(at, 2);
        if (pair != close && !(nests && pair == open))
            continue;
        depth += pair == close ? -1 : 1;
        if (++at; depth == 0) {
            moveTo(at + 1);
            return true;
        }
    }
    mayClose = false;
    return false;
}

bool Lexer::skipComment() {
    const QChar first = text_[at_];
    if ((first == '#' && speaks(Language::Python)) || (first == '%' && speaks(Language::Prolog)) ||
        (first == '-' && speaks(Language::Haskell) && isAt(u"--")) ||
        (first == '/' && language_ == Language::Any && isAt(u"//"))) {
        const qsizetype end = text_.indexOf('\n', at_);
        at_ = end < 0 ? text_.size() : end;
        return true;
    }
    return (first == '{' && speaks(Language::Haskell) && skipBlock(u"{-", u"-}", true, hasHaskellClose_)) ||
           (first == '/' && speaks(Language::Prolog) && skipBlock(u"/*", u"*/", false, hasPrologClose_));
}

qsizetype Lexer::closingQuote() const {
    const bool isDouble = QStringView(u"\"“”").contains(text_[at_]);
    const QStringView closers = isDouble ? u"\"“”" : u"'‘’";
    for (qsizetype at = at_ + 1; at < std::min(text_.size(), at_ + longestString) && text_[at] != '\n';
         ++at) {
        if (closers.contains(text_[at]))
            return at;
        at += text_[at] == '\\';
    }
    return -1;
}

Lexeme::Kind Lexer::scan(Lexeme& lexeme) {
    const QChar first = text_[at_];
    const auto skipWhile = [this](auto holds) {
        for (++at_; at_ < text_.size() && holds(text_[at_]);)
            ++at_;
    };
    const auto isDigitAt = [this](qsizetype at) { return at < text_.size() && text_[at].isDigit(); };
    if (first.isDigit() || (first == '-' && isDigitAt(at_ + 1))) {
        skipWhile([&](QChar next) { return next.isDigit() || (next == '.' && isDigitAt(at_ + 1)); });
        return Lexeme::Number;
    }
    if (isWordPart(first)) {
        // Haskell's names may end in primes.
        skipWhile([this](QChar next) {
            return isWordPart(next) || (next == '\'' && language_ == Language::Haskell);
        });
        return Lexeme::Word;
    }
    if (QStringView(u"\"'“”‘’").contains(first)) {
        if (speaks(Language::Python) && (isAt(u"\"\"\"") || isAt(u"\'\'\'"))) {
            const qsizetype close = text_.indexOf(text_.sliced(at_, 3), at_ + 3);
            moveTo(close < 0 ? text_.size() : close + 3);
            return Lexeme::Docstring;
        }
        if (const qsizetype close = closingQuote(); close >= 0) {
            lexeme.text = text_.sliced(at_ + 1, close - at_ - 1);
            moveTo(close + 1);
            return Lexeme::String;
        }
    }
    if (isAt(u":-") || isAt(u"?-") || isAt(u"->") || isAt(u"<-"))
        at_ += 2;
    else
        skipWhile([first](QChar next) { return isOperatorPart(first) && isOperatorPart(next); });
    return Lexeme::Symbol;
}

Lexeme Lexer::next() {
    while (at_ < text_.size()) {
        if (isCancelled(cancelled_))
            at_ = text_.size();
        else if (text_[at_].isSpace())
            moveTo(at_ + 1);
        else if (!skipComment())
            break;
    }
    Lexeme lexeme{.start = at_,
                  .end = at_,
                  .line = line_,
                  .indent = line_ == lastLine_ ? -1 : static_cast<int>(at_ - lineStart_)};
    if (at_ >= text_.size())
        return lexeme;
    lexeme.kind = scan(lexeme);
    lexeme.end = at_;
    if (lexeme.kind != Lexeme::String)
        lexeme.text = text_.sliced(lexeme.start, at_ - lexeme.start);
    lastLine_ = line_;
    return lexeme;
}

} // namespace playbench
