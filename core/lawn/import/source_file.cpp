#include "core/lawn/import/definitions.h"

#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/lawn/import/facts.h"
#include "core/lawn/model/validation.h"

#include <QRegularExpression>

namespace playbench::lawn {
namespace {

constexpr int mostNotes = 50;

Claim recogniseSource(const TextFile& file, const ImportOptions&) {
    static const QStringList known = [] {
        QStringList names{"peashooter", "wallnut", "lilypad", "flowerpot", "maceta"};
        for (const QString& name : plantNames(builtInCatalogue()) + zombieNames(builtInCatalogue()))
            names << name.toLower();
        return names;
    }();
    const TextFile top{file.name, file.text.left(100'000)};
    Lexer lexer(top);
    Claim claim = Claim::None;
    Lexeme before;
    Lexeme last;
    for (Lexeme next = lexer.next(); next.kind != Lexeme::End;
         before = std::exchange(last, next), next = lexer.next()) {
        const bool opensList =
            last.is(u"[") && !before.is(u"[") && (next.kind == Lexeme::Word || next.kind == Lexeme::String);
        if ((opensList && next.kind == Lexeme::Word && known.contains(next.text, Qt::CaseInsensitive)) ||
            (last.is(u"=") && known.contains(before.text, Qt::CaseInsensitive)))
            return Claim::Sure;
        if (((last.is(u"[") || (last.is(u",") && claim > Claim::None)) &&
             known.contains(next.text, Qt::CaseInsensitive)) ||
            (last.text.startsWith(u"linea", Qt::CaseInsensitive) && (next.is(u"(") || next.is(u"="))))
            claim = Claim::Possible;
        else if ((last.text == u"data" && next.text.startsWith(u"Plant")) ||
                 (last.startsLine() && next.is(u"(") && (last.text == u"planta" || last.text == u"costo")))
            claim = Claim::Possible;
        else if (opensList && before.is(u"="))
            claim = std::max(claim, Claim::IfTold);
    }
    return claim;
}

bool holdsList(const Phrase& phrase) {
    return std::ranges::any_of(phrase, [](const Term& term) {
        return term.isGroup(u"[") || term.lexeme.is(u"]") || std::ranges::any_of(term.items, holdsList);
    });
}

class SourceReader {
public:
    SourceReader(const TextFile& file, const std::vector<Statement>& statements, Source& source)
        : file_(file), source_(source), definitions_(statements, source),
          firstLane_(std::ssize(source.lanes)) {
        // The stats come first, since a line may stand above the plants that it names.
        for (auto statement = statements.begin(); statement != statements.end() && !isHopeless(); ++statement)
            if (statement->kind == Statement::Definition)
                readStats(*statement);
        readPlantFacts(file, statements, source);
        for (auto statement = statements.begin(); statement != statements.end() && !isHopeless(); ++statement)
            if (statement->kind == Statement::Definition)
                readUpdate(*statement);
        for (auto statement = statements.begin(); statement != statements.end() && !isHopeless(); ++statement)
            read(*statement);
    }

private:
    [[nodiscard]] bool isHopeless() const {
        return hasEnoughErrors(source_.problems) || std::ssize(source_.lanes) > maxLanes ||
               source_.problems.size() > 2'000 || isCancelled(source_.options.cancelled);
    }

    void readStats(const Statement& statement) {
        if (const Figures figures = definitions_.figures(statement.body); !figures.empty())
            valueAt(atLine(file_.name, statement.line), define(source_.scenario, statement.name, figures),
                    source_.problems);
        else
            definitions_.record(statement.body);
    }

    /// `hielo = peaShooter { damage = 8 }`.
    void readUpdate(const Statement& statement) {
        const Figures updates = updatesOf(statement.body);
        if (updates.empty())
            return;
        Catalogue& catalogue = source_.scenario.catalogue;
        const QString base = statement.body.front().lexeme.text.toString();
        const Message where = atLine(file_.name, statement.line);
        if (const std::optional<Message> mistake = nameMistake(statement.name);
            mistake && !isPlant(statement.name))
            return source_.problems.push_back(error("bad-name", where, *mistake));
        if (const Result<QString> zombie = source_.zombie(base, Suggest::No))
            catalogue.zombies[statement.name] = catalogue.zombies.value(*zombie);
        else if (const Result<Plant> plant = source_.plant(base, Suggest::No))
            catalogue.plants[isPlant(statement.name) ? source_.plant(statement.name, Suggest::No)->species
                                                     : statement.name] = statsOf(catalogue, {plant->species});
        else
            return;
        valueAt(where, define(source_.scenario, statement.name, updates), source_.problems);
    }

    bool namesPieces(const Phrase& phrase) {
        return std::ranges::any_of(phrase, [this](const Term& term) {
            const QString word = term.lexeme.kind == Lexeme::Word ? term.lexeme.text.toString() : QString();
            return (!word.isEmpty() && (parsePlant(source_.scenario.catalogue, word, Suggest::No) ||
                                        parseZombie(source_.scenario.catalogue, word, Suggest::No))) ||
                   std::ranges::any_of(term.items, [this](const Phrase& item) { return namesPieces(item); });
        });
    }

    void read(const Statement& statement) {
        where_ = atLine(file_.name, statement.line);
        if (statement.kind == Statement::Code || isPlantFact(statement))
            return;
        const bool isBroken = statement.isBroken && holdsList(statement.body);
        if (!isBroken && (statement.kind == Statement::Definition
                              ? readDefinition(statement)
                              : readHordeFact(statement.body) || readFacts(statement.body)))
            return;
        const bool isFact = statement.body.size() > 1 && statement.body[1].isGroup(u"(") &&
                            statement.body[0].lexeme.end == statement.body[1].lexeme.start;
        const QString text = textOf(statement.body);
        if (isBroken || (!isFact && holdsList(statement.body)))
            source_.problems.push_back(
                error("bad-list", where_,
                      Message::tr("Write a line as linea(techo, [maceta(cactus)]) or as linea1 = [sunflower, "
                                  "nut], and close every bracket.")));
        else if (!isFact && std::ssize(source_.problems) < mostNotes && !foldName(text).isEmpty())
            source_.problems.push_back(skippedLine(file_.name, statement.line, text));
        else if (isFact && !std::exchange(hasOtherFacts_, true))
            source_.problems.push_back(note("other-facts", where_,
                                            Message::tr("Of the facts, only lines, costs, plants and zombies "
                                                        "are read. “%1” and its like were left out.")
                                                .with(excerpt(text))));
    }

    bool readDefinition(const Statement& statement) {
        const QString& name = statement.name;
        if (definitions_.isField(name) || !figuresOf(statement.body).empty() ||
            (!updatesOf(statement.body).empty() && (isPlant(name) || isZombie(name))))
            return true;
        if (const Phrase& body = statement.body;
            body.size() == 1 && body.front().isGroup(u"[") && !body.front().items.empty() &&
            std::ranges::all_of(
                body.front().items,
                [this](const Phrase& item) { return !definitions_.record(item).lists.empty(); }) &&
            holdsRecords(body.front())) {
            for (const Phrase& item : body.front().items)
                addRecord({}, definitions_.record(item));
        } else if (const std::optional<QStringList> items = definitions_.list(body)) {
            addList(name, *items);
        } else if (const Lists record = definitions_.record(body); !record.lists.empty()) {
            addRecord(name, record);
        } else if (holdsList(body) || isPlant(name) || isZombie(name) ||
                   (body.size() > 2 && namesPieces(body)) ||
                   std::ranges::any_of(body, [this](const Term& term) {
                       return term.lexeme.is(u"++") || definitions_.list({term});
                   })) {
            source_.problems.push_back(
                warning("computed", where_,
                        Message::tr("%1 is computed, and programs are not run here, so it was left out.")
                            .with(excerpt(name))));
        }
        return true;
    }

    static bool holdsRecords(const Term& list) { return std::ranges::all_of(list.items, holdsList); }

    /// `horda([gargantuar]).` An empty one may be a predicate's base case, so it needs a line to belong to.
    bool readHordeFact(const Phrase& phrase) {
        if (phrase.size() < 2 || phrase.size() > 3 || phrase[0].lexeme.text != u"horda" ||
            !phrase[1].isGroup(u"(") || phrase[1].items.size() != 1)
            return false;
        const std::optional<QStringList> items = definitions_.list(phrase[1].items.front());
        const bool isAwaited = !source_.lanes.empty() && !source_.lanes.back().horde;
        if (!items || !(items->isEmpty() ? isAwaited : isZombie(items->first())))
            return false;
        addHorde("horda", valueAt(where_, source_.horde(*items), source_.problems));
        return true;
    }

    /// `linea(techo, […])` wherever it stands.
    bool readFacts(const Phrase& phrase) {
        bool hasRead = false;
        for (size_t at = 0; at < phrase.size() && !isHopeless(); ++at) {
            const QString head =
                at > 0 && phrase[at].isGroup(u"(") ? foldName(phrase[at - 1].lexeme.text) : QString();
            const std::vector<Phrase>& items = phrase[at].items;
            if (const Lists record = head == "linea" ? definitions_.record({phrase[at]}) : Lists();
                !record.lists.empty()) {
                // A variable makes it a clause's pattern.
                const bool isPattern = !parseTerrain(record.terrain) && !record.terrain.front().isLower();
                if (!isPattern)
                    addRecord({}, record);
                hasRead = true;
            } else {
                for (const Phrase& item : items)
                    hasRead |= readFacts(item);
            }
        }
        return hasRead;
    }

    bool isPlant(const QString& item) { return bool(source_.plant(item, Suggest::No)); }
    bool isZombie(const QString& item) { return bool(source_.zombie(item, Suggest::No)); }

    /// By its first item that is known, or else by its name.
    bool isHorde(const QString& name, const QStringList& items) {
        static const QRegularExpression hordes("hord|zombi|^ola|wave|legion|regimiento");
        for (const QString& item : items.mid(0, 10))
            if (isZombie(item) || isPlant(item))
                return isZombie(item);
        return foldName(name).contains(hordes);
    }

    void addList(const QString& name, const QStringList& items) {
        const auto all = [&items](auto holds) {
            return !items.isEmpty() && std::ranges::all_of(items, holds);
        };
        // A garden lists lines that are read where they are defined.
        if (all([this](const QString& item) {
                return definitions_.defines(item) && !isPlant(item) && !isZombie(item);
            }))
            return;
        if (all([](const QString& item) {
                return parseFraction(item) || item.contains('|') || item.contains("..");
            }))
            return source_.problems.push_back(
                warning("other-list", where_,
                        Message::tr("%1 names no plants or zombies, and was left out.").with(excerpt(name))));
        if (isHorde(name, items))
            addHorde(name, valueAt(where_, source_.horde(items), source_.problems));
        else
            source_.lanes.push_back({.name = name,
                                     .tiles = valueAt(where_, source_.tiles(items), source_.problems),
                                     .horde = openingHorde_});
    }

    void addRecord(const QString& name, const Lists& record) {
        SourceLane lane{.name = name};
        if (!record.terrain.isEmpty())
            lane.terrain = valueAt(where_, parseTerrain(record.terrain), source_.problems);
        for (const auto& [field, items] : record.lists) {
            const bool holdsZombies = isHorde(field, items) || lane.tiles;
            if (holdsZombies && lane.horde && items.isEmpty() && !lane.tiles)
                continue;
            if (holdsZombies && lane.horde)
                return source_.problems.push_back(
                    error("bad-list", where_,
                          Message::tr("A line has one list of plants and at most one of zombies.")));
            if (holdsZombies)
                lane.horde = valueAt(where_, source_.horde(items), source_.problems);
            else
                lane.tiles = valueAt(where_, source_.tiles(items), source_.problems);
        }
        if (!lane.tiles)
            return addHorde(name, lane.horde.value_or(QStringList()));
        lane.horde = lane.horde ? lane.horde : openingHorde_;
        source_.lanes.push_back(lane);
    }

    /// A horde attacks the lines above it that have none, or the lines below it when it comes first.
    void addHorde(const QString& name, const QStringList& horde) {
        bool isUsed = std::ssize(source_.lanes) == firstLane_ && !openingHorde_;
        if (isUsed)
            openingHorde_ = source_.looseHorde = horde;
        for (SourceLane& lane : source_.lanes) {
            isUsed |= !lane.horde;
            lane.horde = lane.horde.value_or(horde);
        }
        if (!isUsed)
            source_.problems.push_back(warning(
                "unused-horde", where_,
                Message::tr("The horde %1 is left out: every line already has one.").with(excerpt(name))));
    }

    const TextFile& file_;
    Source& source_;
    Definitions definitions_;
    qsizetype firstLane_;
    Message where_;
    std::optional<QStringList> openingHorde_;
    bool hasOtherFacts_ = false;
};

void readSource(const TextFile& file, Source& source) {
    const Result<std::vector<Statement>> statements = readStatements(file, source.options.cancelled);
    append(source.problems, statements.problems());
    if (statements)
        const SourceReader reader(file, *statements, source);
}

} // namespace

LawnFormat sourceFormat() {
    return {{"lines",
             Message::tr("lines in Haskell, Prolog or Python"),
             {"hs", "pl", "py", "txt"},
             {Nature::Plain},
             recogniseSource},
            readSource};
}

} // namespace playbench::lawn
