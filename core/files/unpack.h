#pragma once

#include "core/files/format.h"

namespace playbench {

/// Whether a folder's or an archive's file of this name is one to read.
bool isDataFile(const QString& name);

/// Turns inputs into the text and rows that formats read: a workbook gives its chosen sheets, and a zip its
/// CSV and JSON files. `claim` says how well a sheet is recognised, for choosing one.
Result<TextFiles> unpack(const Inputs& inputs, const ImportOptions& options,
                         const std::function<Claim(const TextFile&)>& claim);

} // namespace playbench
