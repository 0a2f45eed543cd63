#pragma once

#include "core/maze/import/raw_board.h"

namespace playbench::maze {

/// What a format read. Most state the tiles alone.
struct Level {
    Scenario scenario;
    bool statesBombs = false;
    std::optional<int> range;
    std::optional<int> fuse;
};

inline Result<Level> levelOf(const Result<Scenario>& board, Problems earlier = {}) {
    append(earlier, board.problems());
    return {{board ? *board : Scenario()}, earlier};
}

using MazeFormat = Format<Result<Level>(const TextFile&, const ImportOptions&)>;
MazeFormat movingAiFormat();
MazeFormat tmxFormat();
MazeFormat tmjFormat();
MazeFormat pythonFormat();
MazeFormat courseFormat();
MazeFormat textFormat();

/// The top four bits of a Tiled tile's number say how it is flipped or turned.
inline constexpr quint32 tileBits = 0x0FFF'FFFF;

/// Past this many rows the board is too large whatever else is in the file.
inline constexpr size_t mostSourceRows = maxSide + 100;

struct SourceLine {
    int line = 0;
    QStringView text;
};
/// Those that hold more than separators and spaces.
std::vector<SourceLine> linesOf(QStringView text, const Cancelled& cancelled = {});

Result<Inputs> writeTmx(const Scenario& scenario);
Result<Inputs> writeMovingAi(const Scenario& scenario);

} // namespace playbench::maze
