#pragma once

#include "core/files/format.h"
#include "core/maze/model/scenario.h"

#include <QSet>

namespace playbench::maze {

/// The symbol of a cell that holds nothing.
inline const QString emptySymbol = "empty";

/// Symbol to cell: one of h, m, 0, 1 and s.
using TileMap = QMap<QString, QChar>;

/// A board's cells as its file has them, before anyone has said what they mean.
class RawBoard {
public:
    struct Row {
        int line = 0;  ///< 0 where the format has no lines to speak of.
        QString codes; ///< One a cell.
    };
    std::vector<Row> rows;

    /// A symbol of one character is its own code. Longer ones take Unicode's private range, so that the
    /// largest board is still two bytes a cell.
    QChar codeOf(QStringView symbol);
    [[nodiscard]] QString symbolOf(QChar code) const;

private:
    QStringList longSymbols_;
    QHash<QString, QChar> codes_;
};

/// The setting `tiles`: "0:h,1:m,space:0".
Result<TileMap> parseTileMap(const Settings& settings);

/// What the symbols mean unless the user says otherwise: the exam's, a text maze's, or none for bare numbers.
TileMap usualMeanings(const RawBoard& board);

/// Applies `meanings`, overridden by the setting `tiles`, and asks about tile numbers that have none. The
/// likeliest answer makes floor of the `trodden` symbols, which have a bomb or a marker on them.
Result<Scenario> buildBoard(const TextFile& file, const RawBoard& board, const TileMap& meanings,
                            const ImportOptions& options, const QSet<QString>& trodden = {});

/// Where Bomberman starts (`cell` is '1') or leaves ('s'). It asks if the file has several places.
Result<std::optional<Position>> onePlaceOf(const TextFile& file, QChar cell, const QList<Position>& places,
                                           const ImportOptions& options);

} // namespace playbench::maze
