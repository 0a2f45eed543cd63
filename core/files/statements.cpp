#include "core/files/statements.h"

namespace playbench {
namespace {

constexpr int mostLexemes = 1'000'000;
constexpr int deepest = 40;

QChar closerOf(const Lexeme& lexeme) {
    return lexeme.is(u"[") ? u']' : lexeme.is(u"(") ? u')' : lexeme.is(u"{") ? u'}' : u'\0';
}

bool isCloser(const Lexeme& lexeme) {
    return lexeme.is(u"]") || lexeme.is(u")") || lexeme.is(u"}");
}

bool isKeyword(const Lexeme& lexeme) {
    static const QStringList keywords{"data", "type", "newtype", "class", "instance", "def",
                                      "if",   "for",  "while",   "with",  "try",      "else"};
    return lexeme.kind == Lexeme::Word && keywords.contains(lexeme.text);
}

bool has(const Phrase& phrase, QStringView symbol) {
    return std::ranges::any_of(phrase, [symbol](const Term& term) { return term.lexeme.is(symbol); });
}

class StatementReader {
public:
    explicit StatementReader(std::vector<Lexeme> lexemes) : lexemes_(std::move(lexemes)) {}

    [[nodiscard]] bool atEnd() const { return peek().kind == Lexeme::End; }

    Statement read() {
        isBroken_ = false;
        Statement statement{.line = peek().line};
        const int indent = std::max(0, peek().indent);
        if (peek().text == u"let" && isDefinitionAt(1))
            ++at_;
        if (isDefinitionAt(0)) {
            statement.kind = Statement::Definition;
            statement.name = peek().text.toString();
            at_ += 2;
            readLine(statement.body, true);
            // A Haskell definition goes on in the lines indented under it.
            while (!atEnd() && peek().indent > indent && !isDefinitionAt(0) &&
                   peek().kind == Lexeme::Symbol && continues(statement.body))
                readLine(statement.body, true);
            // A `do` block and its like are code, with all that is indented under them.
            static const QStringList blocks{"do", "of", "let"};
            if (!statement.body.empty() && (blocks.contains(statement.body.front().lexeme.text) ||
                                            blocks.contains(statement.body.back().lexeme.text)))
                statement.kind = Statement::Code;
            while (statement.kind == Statement::Code && !atEnd() && peek().indent > indent)
                readLine(statement.body, false);
        } else {
            readLine(statement.body, false);
            readRestOfCode(statement, indent);
        }
        statement.isBroken = isBroken_;
        return statement;
    }

private:
    [[nodiscard]] const Lexeme& peek(size_t ahead = 0) const {
        return lexemes_[std::min(at_ + ahead, lexemes_.size() - 1)];
    }
    [[nodiscard]] bool isDefinitionAt(size_t ahead) const {
        return peek(ahead).kind == Lexeme::Word && peek(ahead + 1).is(u"=");
    }

    /// A lone word may be a constructor, whose arguments are still to come; a whole list needs an operator.
    [[nodiscard]] bool continues(const Phrase& body) const {
        return !body.empty() &&
               (body.back().lexeme.kind == Lexeme::Word || body.back().lexeme.is(u"++") || peek().is(u"++"));
    }

    /// Up to the end of the line, or of the brackets that open on it. Several definitions may share a line.
    void readLine(Phrase& phrase, bool isDefinition) {
        do {
            if (!atEnd())
                phrase.push_back(readTerm(0));
            if (isDefinition && (peek().is(u";") || peek().is(u".") || peek().is(u",")) &&
                (peek(1).startsLine() || peek(1).kind == Lexeme::End || isDefinitionAt(1))) {
                ++at_;
                return;
            }
        } while (!atEnd() && (!peek().startsLine() || phrase.back().lexeme.is(u"++")) &&
                 !(isDefinitionAt(0) && peek(2).is(u"[") && (isDefinition || isProse(phrase))));
    }

    /// Words that run into a definition, as in "For example: linea1 = [nut]".
    static bool isProse(const Phrase& phrase) {
        return phrase.back().lexeme.is(u":") || phrase.back().lexeme.is(u".");
    }

    void readRestOfCode(Statement& statement, int indent) {
        Phrase& body = statement.body;
        const Lexeme first = body.front().lexeme;
        const bool isGuarded = peek().is(u"|") || peek().is(u"=") || peek().is(u":-");
        const bool hasBody = has(body, u"=") || has(body, u":-") || has(body, u"::") || isGuarded ||
                             (isKeyword(first) && (has(body, u":") || body.back().lexeme.text == u"where"));
        if (hasBody || first.kind == Lexeme::Docstring || first.text == u"import" ||
            first.text == u"module" || first.text == u"from")
            statement.kind = Statement::Code;
        // A Prolog rule ends at its full stop, however it is indented.
        const bool isRule = has(body, u":-") || peek().is(u":-");
        while (hasBody && !atEnd() && (isRule ? !body.back().lexeme.is(u".") : peek().indent > indent))
            readLine(body, false);
    }

    Term readTerm(int depth) {
        Term term{lexemes_[at_++]};
        const QChar closer = closerOf(term.lexeme);
        isBroken_ |= isCloser(term.lexeme);
        if (closer.isNull())
            return term;
        term.items.emplace_back();
        // A definition at the start of a line ends a list that was never closed, so that the error stays
        // local.
        const auto isCutOff = [&] { return peek().indent == 0 && isDefinitionAt(0) && closer == ']'; };
        while (!atEnd() && !isCloser(peek()) && !isCutOff() && depth < deepest) {
            if (peek().is(u",") || peek().is(u";")) {
                term.items.emplace_back();
                ++at_;
            } else {
                term.items.back().push_back(readTerm(depth + 1));
            }
        }
        term.isClosed = peek().is(QStringView(&closer, 1));
        at_ += term.isClosed;
        isBroken_ |= !term.isClosed;
        // Python allows a comma after the last item.
        if (term.items.back().empty())
            term.items.pop_back();
        return term;
    }

    std::vector<Lexeme> lexemes_; ///< The last is End.
    size_t at_ = 0;
    bool isBroken_ = false;
};

} // namespace

QString textOf(const Phrase& phrase) {
    QString text;
    qsizetype end = -1;
    for (const Term& term : phrase) {
        const QChar closer = closerOf(term.lexeme);
        if (!text.isEmpty() && closer.isNull() && term.lexeme.start != end)
            text += ' ';
        text += term.lexeme.text;
        end = term.lexeme.end;
        if (closer.isNull())
            continue;
        QStringList items;
        for (const Phrase& item : term.items)
            items << textOf(item);
        text += items.join(',') + closer;
    }
    return text;
}

Result<std::vector<Statement>> readStatements(const TextFile& file, const Cancelled& cancelled) {
    std::vector<Lexeme> lexemes;
    Lexer lexer(file, cancelled);
    do {
        if (std::ssize(lexemes) == mostLexemes)
            return overLimit(Message::verbatim(file.name), Message::tr("words and symbols"), mostLexemes);
        lexemes.push_back(lexer.next());
    } while (lexemes.back().kind != Lexeme::End);
    std::vector<Statement> statements;
    for (StatementReader reader(std::move(lexemes)); !reader.atEnd();) {
        if (isCancelled(cancelled))
            return readingCancelled();
        statements.push_back(reader.read());
    }
    return statements;
}

} // namespace playbench
