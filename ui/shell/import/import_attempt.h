#pragma once

#include "core/files/format.h"
#include "core/files/preview.h"
#include "ui/common/page/page.h"

namespace playbench {

/// One way of taking an import: added to the open scenario, or as a new one.
struct ImportAttempt {
    Result<AnyScenario> scenario = Problems();
    Preview preview;
    std::optional<Change> change; ///< For an addition that worked.
    bool changesNothing = false;
    Table table; ///< What it gives, unless that is a board.
    bool isBoard = false;
    Problems suggested; ///< The questions that got their likeliest answer, for the user to confirm.

    [[nodiscard]] bool wasCancelled() const { return !scenario && scenario.problems().empty(); }
    [[nodiscard]] Problems problems() const;
    /// The importer's questions, then the choices that it offers.
    [[nodiscard]] std::vector<Question> questions() const;
    /// Whether there is nothing in it for the user to check.
    [[nodiscard]] bool isCertain() const;
};

/// Reads the inputs behind a progress dialog: into `open` if there is one, and otherwise as a new scenario.
ImportAttempt attemptImport(QWidget* parent, const Inputs& inputs, const ImportOptions& options,
                            const std::optional<AnyScenario>& open = {});

/// Where the answer to a question goes, and what it is so far.
bool isAnswered(const Question& question, const ImportOptions& options);
QString answerTo(const Question& question, const ImportOptions& options);
void setAnswer(const Question& question, const QString& answer, ImportOptions& options);

} // namespace playbench
