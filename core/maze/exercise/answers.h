#pragma once

#include "core/classroom/answer.h"
#include "core/maze/model/scenario.h"
#include "core/maze/search/routes.h"

namespace playbench::maze {

using namespace playbench::classroom;

inline constexpr Language python = Language::Python;

Answer whereHeIs(const Scenario& scenario, const Values& arguments);
Answer afterABomb(const Scenario& scenario, const Values& arguments);
Answer wayOut(const Scenario& scenario, const Values& arguments);

Value matrixOf(const Scenario& board);
/// The board once a bomb on the cell has gone off. None if nothing can stand there.
std::optional<Scenario> bombed(Scenario board, Position cell);

} // namespace playbench::maze
