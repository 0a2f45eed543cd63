#pragma once

#include "ui/shell/import/import_attempt.h"

namespace playbench {

struct Imported {
    AnyScenario scenario;
    std::optional<Change> change; ///< Set when it is the open scenario with the input added.
    bool changesNothing = false;
    bool wasPreviewed = false;
};

/// What a game's tab holds now.
using OpenState = std::function<DocumentState(const Kind&)>;

/// Imports with a preview, unless the reading is certain and only adds. Input that no game recognises is
/// tried as `inView`'s. Fails with no problems when the user cancels.
Result<Imported> importInteractively(QWidget* parent, ImportRequest request, const Kind& inView,
                                     const OpenState& openState);

} // namespace playbench
