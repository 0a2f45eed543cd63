#pragma once

#include "core/lawn/model/scenario.h"
#include "ui/common/document/document.h"

namespace playbench::lawn {

/// How much of the budget the plants have taken.
QWidget* makeSunCounter(const Document<Scenario>& document);
/// The budget, and the rules that the sheets do not have.
QWidget* makeGardenRules(Document<Scenario>& document);
/// The garden's size, and the catalogue.
QWidget* makeGardenTools(Document<Scenario>& document);

} // namespace playbench::lawn
