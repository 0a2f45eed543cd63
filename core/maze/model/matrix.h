#pragma once

#include "core/maze/model/scenario.h"

/// The board as the sheet writes it: h concrete, m brick, 0 empty, 1 Bomberman, s exit.
namespace playbench::maze {

/// One symbol a column.
QString matrixRow(const Scenario& scenario, int row);

/// A list of lists that Python reads as it stands: [['h', 0], [1, 's']].
QString pythonMatrix(const Scenario& scenario);

/// Builds a board from rows of symbols, given from the top. Its problems name rows and columns, but no place.
class MatrixReader {
public:
    /// `rows` and `columns` must be from 1 to maxSide.
    MatrixReader(int rows, int columns);

    std::optional<Problem> addRow(QStringView symbols);
    [[nodiscard]] const Scenario& scenario() const { return scenario_; }

private:
    Scenario scenario_;
    int row_ = 0;
};

/// The error for a board that is empty or too large, if it is.
std::optional<Problem> sizeMistake(qsizetype rows, qsizetype columns);

} // namespace playbench::maze
