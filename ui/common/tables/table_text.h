#pragma once

#include "core/common/table.h"

namespace playbench {

/// The table's first 200 rows as plain text, with its columns lined up for a fixed-width font.
QString alignedText(const Table& table);

} // namespace playbench
