#pragma once

#include "core/common/files.h"

namespace playbench {

/// A decoded input, with "\n" for every line end.
struct TextFile {
    QString name;
    QString text;
};

using TextFiles = std::vector<TextFile>;

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Refuses input that is
/// empty, too large or not text.
Result<TextFile> decodeText(const Input& input);

} // namespace playbench
