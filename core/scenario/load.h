#pragma once

#include "core/scenario/kinds.h"

namespace playbench {

/// The bytes behind paths. A folder gives its CSV and JSON files, and "example:NAME" a built-in example.
Result<Inputs> readInputs(const QStringList& paths);

/// One scenario from a scenario file, or from anything that a game imports, or the first with the second
/// added, with the settings applied. An error may carry a Question; answer it in `options` and call again.
/// Cancelling through `options` gives one error, whose code is "cancelled".
Result<AnyScenario> loadScenario(const Inputs& inputs, const ImportOptions& options = {});
Result<AnyScenario> loadPaths(const QStringList& paths, const ImportOptions& options = {});
Result<AnyScenario> loadExample(const QString& name, const Settings& settings = {});

/// The kinds that the files look most like; more than one when in doubt.
QStringList likeliestKinds(const TextFiles& files, const ImportOptions& options = {});
QStringList exampleNames();

/// The files that readInputs reads.
Result<QStringList> filesBehind(const QStringList& paths);
/// The scenario with the inputs added to it, as loadScenario would give for its file followed by them.
Result<AnyScenario> addInputs(const AnyScenario& scenario, const Inputs& inputs,
                              const ImportOptions& options);

} // namespace playbench
