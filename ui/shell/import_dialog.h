#pragma once

#include "core/scenario/kinds.h"

class QWidget;

namespace playbench {

/// Imports the inputs, with a preview that asks whatever the importer needs to know. Input that no game
/// recognises is tried as `fallbackKind`. Fails with no problems when the user cancels.
Result<AnyScenario> importInteractively(QWidget* parent, const Inputs& inputs, ImportOptions options,
                                        const QString& fallbackKind);

} // namespace playbench
