#include "core/common/same_file.h"

#include <QFileInfo>

#include <filesystem>

namespace playbench::detail {

std::optional<Problem> overwritesInput(const QString& output, const QStringList& inputs) {
    // A terminal or a pipe may well be both read and written.
    if (!QFileInfo(output).isFile())
        return std::nullopt;
    for (const QString& input : inputs) {
        std::error_code missing;
        if (std::filesystem::equivalent(QFileInfo(output).filesystemFilePath(),
                                        QFileInfo(input).filesystemFilePath(), missing))
            return error(
                "output-is-input", Message::verbatim(output),
                Message::tr("Writing here would destroy the input “%1”. Choose another name. Nothing "
                            "was changed.")
                    .with(QFileInfo(input).fileName()));
    }
    return std::nullopt;
}

} // namespace playbench::detail
