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
    QString path; ///< Empty for what did not come from a file.
};

using TextFiles = std::vector<TextFile>;

/// Reads Unicode, with or without a byte order mark, and asks what anything else is. Refuses input that is
/// empty, too large or not text.
Result<TextFile> decodeText(const Input& input);

/// Never asks, for where no result depends on an accent: marking a program, or telling a scenario from a
/// table.
Result<TextFile> decodeIgnoringAccents(const Input& input);
/// Reads the named encoding, or Unicode if that is empty.
Result<TextFile> decodeAs(const Input& input, const QString& encoding);
/// The usual ones, the likeliest first. Any that Qt knows will do.
const QStringList& encodingNames();

} // namespace playbench
