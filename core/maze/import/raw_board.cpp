#include "core/maze/import/raw_board.h"

#include "core/files/preview.h"
#include "core/maze/model/matrix.h"

#include <QRegularExpression>

namespace playbench::maze {
namespace {

constexpr char16_t firstPrivate = 0xE000;
constexpr int privateCodes = 0x1900;
constexpr int allCodes = 0x10000;
const QString examSymbols = "hm01s";

/// How often each symbol comes, and how often on the edge.
struct Use {
    QChar code;
    qint64 count = 0;
    qint64 onEdge = 0;
    qint64 inside = 0;
};
using Census = QMap<QString, Use>;

Census censusOf(const RawBoard& board) {
    std::vector<Use> uses(allCodes);
    for (const RawBoard::Row& row : board.rows) {
        for (const QChar code : row.codes)
            ++uses[code.unicode()].count;
        const bool isEdge = &row == &board.rows.front() || &row == &board.rows.back();
        for (const QChar code : isEdge ? row.codes : row.codes.left(1) + row.codes.right(1))
            ++uses[code.unicode()].onEdge;
    }
    Census census;
    for (int code = 0; code < allCodes; ++code)
        if (uses[code].count > 0)
            census[board.symbolOf(QChar(code))] = {QChar(code), uses[code].count, uses[code].onEdge,
                                                   uses[code].count - uses[code].onEdge};
    return census;
}

bool isTileNumber(const QString& symbol) {
    static const QRegularExpression number(R"(\A(?:.+/)?\d+\z)");
    return symbol.contains(number);
}

/// The commonest tile away from the edge is likely the floor, the commonest other on the edge the wall, and
/// the rest break.
TileMap suggestMeanings(const Census& census, TileMap known, const QSet<QString>& trodden) {
    QStringList open = census.keys();
    open.removeIf(
        [&known](const QString& symbol) { return known.contains(symbol) || !isTileNumber(symbol); });
    TileMap guessed;
    for (const QString& symbol : trodden)
        if (open.removeOne(symbol))
            guessed[symbol] = known[symbol] = '0';
    const auto give = [&](QChar cell, qint64 Use::* merit) {
        if (open.isEmpty() || std::ranges::any_of(census.keys(), [&](const QString& symbol) {
                return known.value(symbol) == cell;
            }))
            return;
        const auto best = std::ranges::max_element(open, {}, [&](const QString& symbol) {
            return std::pair(census[symbol].*merit, census[symbol].count);
        });
        guessed[*best] = cell;
        open.erase(best);
    };
    give('0', &Use::inside);
    give('h', &Use::onEdge);
    for (const QString& symbol : std::as_const(open))
        guessed[symbol] = 'm';
    return guessed;
}

QString spelled(const TileMap& map, const Census& census) {
    QStringList items;
    for (auto item = map.begin(); item != map.end(); ++item)
        if (census.contains(item.key()))
            items << item.key() + ':' + *item;
    return items.join(',');
}

Problem askAboutTiles(const TextFile& file, QStringList unknown, const QString& likeliest) {
    std::ranges::stable_sort(unknown, {}, &QString::size);
    constexpr int mostNamed = 12;
    return asking("which-tiles", Message::verbatim(file.name),
                  Message::tr("The file does not say what these tiles are: %1.")
                      .with(unknown.size() > mostNamed ? unknown.first(mostNamed) << "…" : unknown),
                  {Question::Topic::Setting, "tiles", {likeliest}, Message::tr("Tiles")});
}

/// The first cells whose symbols mean `cell`: enough to choose from.
QList<Position> placesOf(QChar cell, const RawBoard& board, const QString& cellOf) {
    constexpr int mostPlaces = 100;
    QList<Position> places;
    for (int row = 0; row < std::ssize(board.rows) && cellOf.contains(cell); ++row)
        for (int column = 0; const QChar code : board.rows[row].codes) {
            if (cellOf.at(code.unicode()) == cell && places.size() < mostPlaces)
                places << Position{row, column};
            ++column;
        }
    return places;
}

void show(const TextFile& file, const RawBoard& board, const Census& census, const TileMap& map,
          const ImportOptions& options) {
    if (!options.preview)
        return;
    SourceView view{.file = file.name,
                    .symbols = census.keys().mid(0, 200),
                    .roles = {{"0", Message::tr("Floor")},
                              {"h", Message::tr("Concrete")},
                              {"m", Message::tr("Brick")},
                              {"1", Message::tr("Bomberman")},
                              {"s", Message::tr("Exit")}}};
    std::ranges::stable_sort(view.symbols, {}, [](const QString& symbol) { return symbol.size(); });
    // Of many, those that cover the most cells must be in sight.
    if (view.symbols.size() > 12)
        std::ranges::stable_sort(view.symbols, std::greater(),
                                 [&census](const QString& symbol) { return census[symbol].count; });
    for (const QString& symbol : std::as_const(view.symbols))
        view.chosen << (map.contains(symbol) ? QString(map[symbol]) : QString());
    for (int row = 0; row < std::min<qsizetype>(std::ssize(board.rows), Preview::mostRows); ++row) {
        view.rows.push_back({row});
        for (const QChar code : board.rows[row].codes.left(Preview::mostRows))
            view.rows.back().cells << board.symbolOf(code);
    }
    options.preview->sources.push_back(std::move(view));
}

} // namespace

QChar RawBoard::codeOf(QStringView symbol) {
    if (symbol.size() == 1 && symbol.front() != ' ' && symbol.front().unicode() < firstPrivate)
        return symbol.front();
    const QString key = symbol.isEmpty() ? emptySymbol
                        : symbol == u" " ? "space"
                                         : symbol.left(40).toString();
    if (!codes_.contains(key)) {
        if (longSymbols_.size() == privateCodes)
            return QChar::ReplacementCharacter;
        codes_.insert(key, QChar(static_cast<char16_t>(firstPrivate + longSymbols_.size())));
        longSymbols_ << key;
    }
    return codes_[key];
}

QString RawBoard::symbolOf(QChar code) const {
    return longSymbols_.value(code.unicode() - firstPrivate, code);
}

Result<TileMap> parseTileMap(const Settings& settings) {
    static const QRegularExpression item(R"(\G\s*(\S.*?)\s*:\s*([hm01s]|ignore)\s*(?:,|\z))",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = settings.value("tiles").trimmed();
    TileMap map;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : item.globalMatch(text)) {
        if (match.captured(1).size() > 1 && match.captured(1).contains(','))
            break;
        map[match.captured(1)] =
            match.captured(2).size() > 1 ? QChar('0') : match.captured(2).front().toLower();
        end = match.capturedEnd();
    }
    if (end < text.size())
        return error(
            "bad-setting", Message::tr("Setting %1").with(QString("tiles")),
            Message::tr("“%1” must have the form SYMBOL:CELL, where a cell is one of h, m, 0, 1 and s.")
                .with(excerpt(text.mid(end).section(',', 0, 0))));
    return map;
}

TileMap usualMeanings(const RawBoard& board) {
    const Census census = censusOf(board);
    const auto count = [&census](const QString& symbols) {
        qint64 total = 0;
        for (const QChar symbol : symbols)
            total += census.value(symbol).count;
        return total;
    };
    if (count("#.") > count("hmHM01"))
        return {{"#", 'h'}, {".", '0'}, {"space", '0'}, {emptySymbol, '0'},
                {"S", '1'}, {"s", '1'}, {"E", 's'},     {"e", 's'}};
    if (count("hmsHMS") == 0 && census.contains("-1"))
        return {{"-1", '0'}, {emptySymbol, '0'}}; // Tiled writes -1 for no tile, and LDtk 0.
    if (count("hmsHMS") == 0 && board.rows.size() > 1 &&
        (count("1") > 1 || std::ranges::count_if(census.keys(), isTileNumber) > 2))
        return {{"0", '0'}, {"1", 'h'}, {emptySymbol, '0'}};
    TileMap exam;
    for (const QChar symbol : examSymbols)
        exam[symbol] = exam[symbol.toUpper()] = symbol;
    return exam;
}

Result<Scenario> buildBoard(const TextFile& file, const RawBoard& board, const TileMap& meanings,
                            const ImportOptions& options, const QSet<QString>& trodden) {
    const Message whole = Message::verbatim(file.name);
    const qsizetype columns = board.rows.empty() ? 0 : board.rows.front().codes.size();
    if (std::optional<Problem> mistake = sizeMistake(std::ssize(board.rows), columns)) {
        mistake->where = whole;
        return *mistake;
    }
    const Result<TileMap> chosen = parseTileMap(options.settings);
    if (!chosen)
        return chosen.problems();
    if (isCancelled(options.cancelled))
        return readingCancelled();
    const Census census = censusOf(board);
    TileMap map = meanings;
    map.insert(*chosen);
    Problems problems;
    // Among the exam's own symbols, a stray number is a slip and no tile.
    const bool isExams = meanings.contains("H") && chosen->isEmpty();
    const TileMap suggested =
        isExams || meanings.contains("#") ? TileMap() : suggestMeanings(census, map, trodden);
    map.insert(suggested);
    show(file, board, census, map, options);
    if (!suggested.isEmpty())
        return askAboutTiles(file, suggested.keys(), spelled(map, census));
    if (!isExams && chosen->isEmpty() && board.rows.front().line > 0 && !meanings.contains("@"))
        problems.push_back(
            note("tiles", whole,
                 Message::tr("Its symbols were read as %1.").with("tiles=" + spelled(map, census))));

    QString cellOf(allCodes, QChar());
    for (auto use = census.begin(); use != census.end(); ++use)
        cellOf[use->code.unicode()] = map.value(use.key());
    // A map for four players has four starts. In the exam's matrix, a second one is a slip.
    QList<Position> starts;
    QList<Position> exits;
    if (!meanings.contains("H")) {
        starts = placesOf('1', board, cellOf);
        exits = placesOf('s', board, cellOf);
        cellOf.replace('1', '0').replace('s', '0');
    }
    MatrixReader reader(static_cast<int>(board.rows.size()), static_cast<int>(columns));
    for (int index = 0; index < std::ssize(board.rows) && !hasEnoughErrors(problems); ++index) {
        if (isCancelled(options.cancelled))
            return readingCancelled();
        const RawBoard::Row& row = board.rows[index];
        QString cells = row.codes;
        for (QChar& cell : cells)
            cell = cellOf.at(cell.unicode());
        const qsizetype unknown = cells.size() == columns ? cells.indexOf(QChar()) : -1;
        std::optional<Problem> mistake = reader.addRow(cells);
        if (unknown >= 0) {
            const QString symbol = board.symbolOf(row.codes[unknown]);
            mistake = error(
                "unknown-cell", {},
                (symbol == emptySymbol
                     ? Message::tr("Row %1, column %2 is empty. Write 0 there, or say what “%3” stands for.")
                 : isExams ? Message::tr("Row %1, column %2 holds “%3”, which is none of h, m, 0, 1 and s.")
                           : Message::tr("Row %1, column %2 holds “%3”. Say which cell that stands for."))
                    .with(index, unknown, symbol));
        }
        if (mistake) {
            mistake->where = row.line > 0 ? atLine(file.name, row.line) : whole;
            problems.push_back(*mistake);
        }
    }
    Scenario scenario = reader.scenario();
    if (!starts.isEmpty())
        scenario.start = valueAt(whole, onePlaceOf(file, '1', starts, options), problems);
    if (!exits.isEmpty())
        scenario.exit = valueAt(whole, onePlaceOf(file, 's', exits, options), problems);
    return {scenario, problems};
}

Result<std::optional<Position>> onePlaceOf(const TextFile& file, QChar cell, const QList<Position>& places,
                                           const ImportOptions& options) {
    if (places.size() < 2)
        return places.isEmpty() ? std::optional<Position>() : places.first();
    const bool isStart = cell == '1';
    Question question{Question::Topic::Setting,
                      isStart ? "start" : "exit",
                      {},
                      isStart ? Message::tr("Bomberman") : Message::tr("Exit")};
    for (const Position place : places.mid(0, 100)) {
        question.choices << QString::number(place.row) + ',' + QString::number(place.column);
        question.choiceLabels.push_back(Message::tr("Row %1, column %2").with(place.row, place.column));
    }
    // An answer that is none of these is applied afterwards, like any other setting.
    if (const QString answer = options.settings.value(question.key); !answer.isEmpty())
        return std::optional(places[std::max<qsizetype>(0, question.choices.indexOf(answer))]);
    return asking("which-" + question.key, Message::verbatim(file.name),
                  isStart ? Message::tr("It has several starts, and a level has one.")
                          : Message::tr("It has several exits, and a level has one."),
                  question);
}

} // namespace playbench::maze
