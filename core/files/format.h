#pragma once

#include "core/files/import_options.h"
#include "core/files/nature.h"

#include <any>

namespace playbench {

/// How much a file looks like a format. IfTold is too little to tell the game by, but will do once the game
/// is known.
enum class Claim { None, IfTold, Possible, Sure };

struct FormatInfo {
    QString id;
    Message name;
    QStringList extensions; ///< For dialogs. A file is recognised by its content.
    std::vector<Nature> natures;
    Claim (*recognise)(const TextFile&, const ImportOptions&);

    [[nodiscard]] bool takes(Nature nature) const { return std::ranges::count(natures, nature) > 0; }
};

/// One of a game's formats. `Reader` is the game's own type of function.
template <class Reader>
struct Format : FormatInfo {
    Reader* read;
};

/// CSV, and the workbooks.
const QStringList& sheetExtensions();

/// What adding an import does to the open scenario.
struct Change {
    /// Whether adding is likelier to be wanted than starting anew. IfOwn: unless the open one is a bare
    /// example.
    enum class Fit { No, IfOwn, Yes };

    std::vector<Message> lines;
    bool onlyAdds = true;
    Fit fit = Fit::IfOwn;
};

struct ExportFormat {
    QString id; ///< Also its extension.
    Message name;
    /// The file, then any that must lie beside it. The notes say what the format cannot hold.
    std::function<Result<Inputs>(const std::any& scenario)> write;
};

/// The strongest claim that any of the formats has on any of the files.
Claim claimOn(const std::vector<FormatInfo>& formats, const TextFiles& files, const ImportOptions& options);

/// The index of the format that the options name, or else of the first with the strongest claim. Failing
/// that, an error that says what the file seems to be, and what the game takes.
Result<int> chooseFormat(const std::vector<FormatInfo>& formats, const TextFile& file,
                         const ImportOptions& options);

template <class Reader>
std::vector<FormatInfo> infoOf(const std::vector<Format<Reader>>& formats) {
    return {formats.begin(), formats.end()};
}

Question settingQuestion(const QString& key, const Message& label, const Tokens& tokens);
/// A choice among names, with the one at `usual` first.
Question settingQuestion(const QString& key, const Message& label, QStringList names, int usual);

/// Writes what an ExportFormat made. A file that must lie beside it is left alone if it is there, since it
/// may have been repainted.
std::optional<Problem> writeExport(const QString& path, const WriteGuard& guard, const Inputs& files);

/// The name of an input that came from the clipboard.
QString pastedName();
Input pastedInput(const QString& text);
/// A file's name without its folder and its extension, or a sheet's name.
QString stemOf(const QString& name);
/// Makes names that repeat, or are empty, tell their things apart, by adding each one's number.
QStringList distinctNames(QStringList names);
/// A setting that is one of several named things, given by name or by number from 1. -1 when it is not given.
Result<int> chosenIndex(const QString& key, const QString& answer, const QStringList& names);

} // namespace playbench
