#pragma once

#include "core/classroom/answer.h"
#include "core/maze/routes.h"
#include "core/maze/scenario.h"

namespace playbench::maze::detail {

using namespace playbench::detail::classroom;

Answer whereHeIs(const Scenario& scenario, const Values& arguments);
Answer afterABomb(const Scenario& scenario, const Values& arguments);
Answer wayOut(const Scenario& scenario, const Values& arguments);

Value matrixOf(const Scenario& board);
/// The board once a bomb on the cell has gone off. None if nothing can stand there.
std::optional<Scenario> bombed(Scenario board, Position cell);

} // namespace playbench::maze::detail
