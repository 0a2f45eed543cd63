#pragma once

#include "core/lawn/model/scenario.h"
#include "ui/common/tables/table_look.h"

namespace playbench::lawn {

/// In each list, a run of one name becomes "8 × puffShroom".
Table withRunsCounted(const Table& table);
/// A sentence takes the place of the columns that the garden itself shows.
TableLook lanesLook(const Scenario& scenario, bool isInExercise);
/// The look, with plants and zombies in the user's words.
TableLook inPlainWords(TableLook look);

/// Reshapes the table of plants to what a player can buy, for the ground that there is.
std::function<Table(const Table&)> onlyOnSale(const Scenario& scenario);

} // namespace playbench::lawn
