#include "core/maze/model/matrix.h"

namespace playbench::maze {

QString matrixRow(const Scenario& scenario, int row) {
    std::vector<Tile> tiles(scenario.grid.columns());
    scenario.grid.readRow(row, tiles.data());
    QString symbols(std::ssize(tiles), Qt::Uninitialized);
    std::ranges::transform(tiles, symbols.begin(),
                           [](Tile tile) { return QChar(u"0mh"[static_cast<int>(tile)]); });
    if (scenario.start && scenario.start->row == row)
        symbols[scenario.start->column] = '1';
    if (scenario.exit && scenario.exit->row == row)
        symbols[scenario.exit->column] = 's';
    return symbols;
}

QString pythonMatrix(const Scenario& scenario) {
    QString text;
    for (int row = 0; row < scenario.grid.rows(); ++row) {
        text += row == 0 ? "[[" : "],\n [";
        for (const QChar symbol : matrixRow(scenario, row)) {
            const QStringView quote = symbol.isDigit() ? u"" : u"'";
            text.append(quote).append(symbol).append(quote).append(u", ");
        }
        text.chop(2);
    }
    return text + "]]\n";
}

MatrixReader::MatrixReader(int rows, int columns) : scenario_{Grid(rows, columns)} {}

std::optional<Problem> MatrixReader::addRow(QStringView symbols) {
    const int row = row_++;
    if (symbols.size() != scenario_.grid.columns())
        return error("ragged-row", {},
                     Message::tr("Row %1 has %2 cells, but row 0 has %3.")
                         .with(row, symbols.size(), scenario_.grid.columns()));

    std::vector<Tile> tiles(symbols.size(), Tile::Empty);
    for (int column = 0; column < symbols.size(); ++column) {
        const char16_t symbol = symbols[column].unicode();
        if (symbol == 'h' || symbol == 'H') {
            tiles[column] = Tile::Concrete;
        } else if (symbol == 'm' || symbol == 'M') {
            tiles[column] = Tile::Brick;
        } else if (symbol == '1' || symbol == 's' || symbol == 'S') {
            std::optional<Position>& marker = symbol == '1' ? scenario_.start : scenario_.exit;
            if (marker)
                return error("second-marker", {},
                             (symbol == '1'
                                  ? Message::tr("There is a second Bomberman at %1; the first is at %2.")
                                  : Message::tr("There is a second exit at %1; the first is at %2."))
                                 .with(describePosition({row, column}), describePosition(*marker)));
            marker = Position{row, column};
        } else if (symbol != '0') {
            return error("unknown-cell", {},
                         Message::tr("Row %1, column %2 holds “%3”, which is none of h, m, 0, 1 and s.")
                             .with(row, column, QString(symbols[column])));
        }
    }
    scenario_.grid.writeRow(row, tiles.data());
    return std::nullopt;
}

std::optional<Problem> sizeMistake(qsizetype rows, qsizetype columns) {
    if (rows < 1 || columns < 1)
        return error("empty", {}, Message::tr("The board needs at least one cell."));
    if (rows > maxSide || columns > maxSide)
        return overLimit({}, rows > maxSide ? Message::tr("rows") : Message::tr("columns"), maxSide);
    return std::nullopt;
}

} // namespace playbench::maze
