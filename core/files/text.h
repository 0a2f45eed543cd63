#pragma once

#include "core/files/files.h"

#include <memory>

namespace playbench {

struct SheetRow;

/// A decoded input, with "\n" for every line end.
struct TextFile {
    QString name;
    QString text;
    /// The cells, for what came as a table and not as text. `text` then has them with tabs between.
    std::shared_ptr<const std::vector<SheetRow>> rows;
    bool isPasted = false;
};

using TextFiles = std::vector<TextFile>;

/// Reads Unicode, with or without a byte order mark, and anything else as Windows-1252, with a note that says
/// so. Refuses input that is empty, too large or not text.
Result<TextFile> decodeText(const Input& input);

/// The same in the named encoding, unless that is empty.
Result<TextFile> decodeAs(const Input& input, const QString& encoding);
/// The usual ones, to choose from. Any that Qt knows will do.
const QStringList& encodingNames();

} // namespace playbench
