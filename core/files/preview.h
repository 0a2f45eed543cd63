#pragma once

#include "core/files/import_options.h"
#include "core/files/nature.h"

namespace playbench {

/// The start of one input, and what each of its columns or symbols was taken for.
struct SourceView {
    QString file;
    QStringList headers; ///< Empty for a board, or for plain lines.
    bool hasHeadings = true;
    SheetRows rows;
    QStringList symbols;
    /// What a column, or a symbol, can be. Empty when that is not the user's to change.
    std::vector<std::pair<QString, Message>> roles;
    QStringList chosen; ///< A role for each of `headers`, or of `symbols`.
};

/// How an import went, for the user to check and correct.
struct Preview {
    static constexpr int mostRows = 60;

    QString kind;
    QString format;
    Nature nature = Nature::Plain;

    bool isSure = true; ///< Every input's format claimed it beyond doubt.
    std::vector<SourceView> sources;
    /// Choices that are no cause for a note.
    std::vector<Question> offers;
};

/// These do nothing unless the options ask for a preview.
void showSheet(const ImportOptions& options, const TextFile& file, const SheetHeader& header,
               const SheetFields& fields, const std::optional<std::vector<int>>& resultColumns = {});
/// For an input that no format has shown.
void showLines(const ImportOptions& options, const TextFile& file);
void offer(const ImportOptions& options, const Question& question);

} // namespace playbench
