#include "core/lawn/import/definitions.h"

namespace playbench::lawn {
namespace {

constexpr int deepest = 20;

} // namespace

Definitions::Definitions(const std::vector<Statement>& statements, Source& source)
    : source_(source), constructors_(constructorsOf(statements)) {
    for (const Statement& statement : statements)
        if (statement.kind == Statement::Definition && figuresOf(statement.body).empty() &&
            updatesOf(statement.body).empty())
            bodies_.insert(statement.name, &statement.body);
}

bool Definitions::takeStep() {
    stepsLeft_ = isCancelled(source_.options.cancelled) ? 0 : stepsLeft_ - 1;
    return stepsLeft_ > 0;
}

const Phrase* Definitions::bodyOf(const Phrase& phrase) const {
    return phrase.size() == 1 && phrase.front().lexeme.kind == Lexeme::Word
               ? bodies_.value(phrase.front().lexeme.text.toString())
               : nullptr;
}

QString Definitions::item(const Phrase& phrase, int depth) {
    if (const Phrase* body = bodyOf(phrase);
        body && !body->empty() && depth < deepest && !body->front().isGroup(u"[") && std::ssize(*body) <= 2) {
        // `repeater = peaShooter 2` names a plant, and a lane's name stays as it is.
        if (const QString meant = item(*body, depth + 1);
            parsePlant(source_.scenario.catalogue, meant, Suggest::No) ||
            parseZombie(source_.scenario.catalogue, meant, Suggest::No))
            return meant;
    }
    const QString text = textOf(phrase);
    if (const Figures figures = figuresOf(phrase, constructors_); !figures.empty()) {
        if (!literals_.contains(text)) {
            QStringList numbers;
            for (const auto& figure : figures)
                numbers << figure.second;
            const Result<QString> name = define(
                source_.scenario, (figures.size() == 2 ? "zombie " : "plant ") + numbers.join('-'), figures);
            literals_.insert(text, name && !name->isEmpty() ? *name : text);
        }
        return literals_[text];
    }
    if (phrase.size() == 1 && phrase.front().isGroup(u"(") && phrase.front().items.size() == 1)
        return item(phrase.front().items.front(), depth);
    // Haskell applies a function without brackets.
    if (phrase.size() == 2 && phrase.front().lexeme.kind == Lexeme::Word)
        if (const QString applied =
                phrase.front().lexeme.text.toString() + '(' + item({phrase.back()}, depth + 1) + ')';
            parsePlant(source_.scenario.catalogue, applied, Suggest::No))
            return applied;
    return text;
}

std::optional<QStringList> Definitions::part(const Phrase& phrase, int depth) {
    if (const Phrase* body = bodyOf(phrase))
        return list(*body, depth + 1);
    if (phrase.size() == 3 && phrase[0].lexeme.text == u"replicate" &&
        phrase[1].lexeme.kind == Lexeme::Number)
        return QStringList(std::clamp<qint64>(phrase[1].lexeme.text.toLongLong(), 0, maxHorde + 1),
                           item({phrase[2]}, depth));
    if (phrase.size() == 3 && phrase[0].lexeme.text == u"take" && phrase[2].items.size() == 1)
        if (const Phrase& endless = phrase[2].items.front(); endless.size() == 2 &&
                                                             endless[0].lexeme.text == u"repeat" &&
                                                             phrase[1].lexeme.kind == Lexeme::Number)
            return QStringList(std::clamp<qint64>(phrase[1].lexeme.text.toLongLong(), 0, maxHorde + 1),
                               item({endless[1]}, depth));
    if (phrase.size() == 3 && phrase[1].lexeme.is(u"*") && phrase[2].lexeme.kind == Lexeme::Number) {
        const std::optional<QStringList> once = part({phrase[0]}, depth + 1);
        QStringList items;
        for (qint64 times = phrase[2].lexeme.text.toLongLong();
             once && !once->isEmpty() && times > 0 && items.size() <= maxHorde; --times)
            items += *once;
        return once ? std::optional(items) : std::nullopt;
    }
    if (phrase.size() != 1)
        return std::nullopt;
    if (phrase.front().isGroup(u"(") && phrase.front().items.size() == 1)
        return list(phrase.front().items.front(), depth + 1);
    if (!phrase.front().isGroup(u"["))
        return std::nullopt;
    QStringList items;
    for (const Phrase& each : phrase.front().items)
        if (items.size() <= maxHorde && takeStep())
            items << item(each, depth);
    return stepsLeft_ > 0 ? std::optional(items) : std::nullopt;
}

std::optional<QStringList> Definitions::list(const Phrase& phrase, int depth) {
    QStringList items;
    const auto isJoin = [](const Term& term) {
        return term.lexeme.is(u"++") || term.lexeme.is(u"+") || term.lexeme.is(u":");
    };
    for (auto from = phrase.begin(); depth < deepest && takeStep(); ++from) {
        const auto to = std::find_if(from, phrase.end(), isJoin);
        const std::optional<QStringList> more = to != phrase.end() && to->lexeme.is(u":")
                                                    ? QStringList{item({from, to}, depth)}
                                                    : part({from, to}, depth);
        if (!more)
            break;
        items = (items + *more).mid(0, maxHorde + 1);
        if (from = to; from == phrase.end())
            return items;
    }
    return std::nullopt;
}

Lists Definitions::record(const Phrase& phrase) {
    const bool hasHead = !phrase.empty() && phrase.front().lexeme.kind == Lexeme::Word;
    // Anything else that is applied to lists is a function.
    if (hasHead && !phrase.front().lexeme.text.front().isUpper() && phrase.front().lexeme.text != u"linea")
        return {};
    std::vector<Phrase> fields;
    for (auto term = phrase.begin() + hasHead; term != phrase.end(); ++term) {
        if (term->lexeme.kind == Lexeme::Symbol && term->items.empty() && !term->isGroup(u"["))
            return {};
        if (term->isGroup(u"(") || term->isGroup(u"{"))
            fields.insert(fields.end(), term->items.begin(), term->items.end());
        else
            fields.push_back({*term});
    }
    Lists found;
    for (const Phrase& field : fields) {
        const bool isNamed =
            field.size() > 2 && (field[1].lexeme.is(u"=") ||
                                 (field[1].lexeme.is(u":") && field[0].lexeme.kind == Lexeme::String));
        const Phrase value(field.begin() + (isNamed ? 2 : 0), field.end());
        if (const std::optional<QStringList> items = list(value)) {
            found.lists.emplace_back(isNamed ? field.front().lexeme.text.toString() : QString(), *items);
            if (bodyOf(value))
                fields_ << textOf(value);
        } else if (value.size() == 1 &&
                   (parseTerrain(textOf(value)) ||
                    (found.terrain.isEmpty() && value.front().lexeme.kind == Lexeme::Word))) {
            found.terrain = textOf(value);
        }
    }
    return found;
}

} // namespace playbench::lawn
