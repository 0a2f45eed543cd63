#pragma once

#include "ui/shell/import/import_attempt.h"

namespace playbench {

/// The lists that say how to read an input: its format, the importer's questions, and a board's symbols.
/// `changed` runs after the user has altered `options`, which must outlive the widget.
QWidget* makeImportQuestions(const ImportAttempt& attempt, const std::vector<Question>& questions,
                             ImportOptions& options, const Callback& changed);

} // namespace playbench
