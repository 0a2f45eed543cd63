#include "core/classroom/call.h"

#include "core/files/lexer.h"

#include <QRegularExpression>

namespace playbench::classroom {
namespace {

class Parser {
public:
    Parser(const QString& call, Language language)
        : file_{language == Language::Haskell  ? "call.hs"
                : language == Language::Prolog ? "call.pl"
                                               : "call.py",
                call},
          language_(language) {}

    Result<Values> arguments() {
        advance();
        advance();
        Values values;
        if (language_ == Language::Haskell)
            while (startsValue())
                values.push_back(atom(0));
        else if (take(u"("))
            values = itemsUntil(u")", 0);
        take(u".");
        if (next_.kind != Lexeme::End)
            fail();
        return failure_ ? Result<Values>(*failure_) : values;
    }

private:
    void advance() {
        lastEnd_ = next_.end;
        next_ = failure_ ? Lexeme() : lexer_.next();
    }

    bool take(QStringView symbol) {
        const bool isThere = next_.is(symbol);
        if (isThere)
            advance();
        return isThere;
    }

    void fail() {
        if (!failure_)
            failure_ = error(
                "bad-call",
                Message::tr("Character %1").with((next_.kind == Lexeme::End ? lastEnd_ : next_.start) + 1),
                next_.kind == Lexeme::End
                    ? Message::tr("The call ends before a bracket is closed.")
                    : Message::tr(
                          "“%1” was not expected. Ask takes one call, whose arguments are whole numbers, "
                          "lists, tuples or the scenario's names.")
                          .with(excerpt(next_.text.toString())));
        next_ = {};
    }

    [[nodiscard]] bool startsValue() const {
        return next_.kind == Lexeme::Word || next_.kind == Lexeme::Number || next_.kind == Lexeme::String ||
               next_.is(u"(") || next_.is(u"[");
    }

    Values itemsUntil(QStringView close, int depth) {
        Values items;
        while (!failure_ && !take(close)) {
            items.push_back(atom(depth + 1));
            // Haskell's `peaShooter 2`.
            if (language_ == Language::Haskell && items.back().isWord() && next_.kind == Lexeme::Number)
                items.back().items.push_back(atom(depth + 1));
            if (!next_.is(close) && !take(close == u"}" && items.size() % 2 == 1 ? u":" : u","))
                fail();
        }
        return items;
    }

    Value wholeNumber(int sign) {
        bool isWhole = false;
        const qint64 value = next_.text.toLongLong(&isWhole);
        isWhole ? advance() : fail();
        return number(sign * value);
    }

    Value word(int depth) {
        const QString text = next_.text.toString();
        const bool isQuoted = next_.kind == Lexeme::String;
        advance();
        if (isQuoted)
            return language_ == Language::Prolog ? name(unescaped(text)) : string(unescaped(text));
        if (next_.start == lastEnd_ && take(u"("))
            return name(text, itemsUntil(u")", depth));
        return language_ == Language::Prolog && (text.front().isUpper() || text.front() == '_')
                   ? variable(text)
                   : name(text);
    }

    static QString unescaped(QString text) {
        static const QRegularExpression escape(R"(\\(['"\\]))");
        return text.replace(escape, "\\1");
    }

    Value atom(int depth) {
        constexpr int deepest = 20;
        if (depth > deepest)
            fail();
        if (next_.kind == Lexeme::Number)
            return wholeNumber(1);
        if (next_.kind == Lexeme::Word || next_.kind == Lexeme::String)
            return word(depth);
        if (take(u"-"))
            return wholeNumber(-1);
        if (take(u"["))
            return list(itemsUntil(u"]", depth));
        if (take(u"{"))
            return {Value::Dict, 0, {}, itemsUntil(u"}", depth)};
        if (!take(u"("))
            fail();
        Values items = itemsUntil(u")", depth);
        return items.size() == 1 ? items.front() : tuple(std::move(items));
    }

    TextFile file_;
    Language language_;
    Lexer lexer_{file_};
    Lexeme next_;
    qsizetype lastEnd_ = 0;
    std::optional<Problem> failure_;
};

} // namespace

QString withoutPrompt(const QString& text) {
    static const QRegularExpression prompt(R"(\A\s*(?:\?-|\*?[\w.]*>+))");
    return QString(text).remove(prompt).trimmed();
}

QString functionNameOf(const QString& call) {
    static const QRegularExpression word(R"(\A[\p{L}\p{M}0-9_]*)");
    return word.match(call).captured();
}

Result<Values> argumentsOf(const QString& call, Language language) {
    if (call.size() > longestCall)
        return overLimit(Message::tr("The call"), Message::tr("characters"), longestCall);
    return Parser(call, language).arguments();
}

} // namespace playbench::classroom
