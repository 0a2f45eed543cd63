#include "core/files/write_guard.h"

#include "core/files/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace playbench {
namespace {

/// A scenario that is damaged, or from a newer release, is still somebody's work, so it need not be valid.
bool seemsToBeScenario(const QFileInfo& file) {
    if (file.suffix().compare("playbench", Qt::CaseInsensitive) == 0)
        return file.size() > 0;
    static const QRegularExpression mark(R"re(\A\s*\{.*"format"\s*:\s*"playbench")re",
                                         QRegularExpression::DotMatchesEverythingOption);
    const Result<Input> input = readFile(file.filePath());
    const Result<TextFile> text = input ? decodeIgnoringAccents(*input) : input.problems();
    return text && text->text.contains(mark);
}

} // namespace

bool isSameFile(const QString& left, const QString& right) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(left).filesystemFilePath(),
                                       QFileInfo(right).filesystemFilePath(), missing);
}

std::optional<Problem> refusalToWrite(const QString& path, const WriteGuard& guard) {
    const QFileInfo target(path);
    // A terminal or a pipe may well be both read and written.
    if (!target.isFile())
        return std::nullopt;
    const Message where = Message::verbatim(path);
    for (const QString& open : guard.openScenarios)
        if (isSameFile(path, open))
            return error("output-is-open", where,
                         Message::tr("Writing here would destroy “%1”, which is open. Choose another name. "
                                     "Nothing was changed.")
                             .with(QFileInfo(open).fileName()));
    for (const QString& input : guard.inputs)
        if (isSameFile(path, input))
            return error(
                "output-is-input", where,
                Message::tr(
                    "Writing here would destroy the input “%1”. Choose another name. Nothing was changed.")
                    .with(QFileInfo(input).fileName()));
    if (!guard.replacesScenarios && seemsToBeScenario(target))
        return error(
            "output-is-scenario", where,
            Message::tr("Writing here would destroy a scenario. Choose another name. Nothing was changed."));
    return std::nullopt;
}

} // namespace playbench
