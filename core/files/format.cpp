#include "core/files/format.h"

#include "core/common/names.h"
#include "core/files/preview.h"

#include <QDir>
#include <QRegularExpression>

namespace playbench {
namespace {

std::pair<int, Claim> strongestClaim(const std::vector<FormatInfo>& formats, const TextFile& file,
                                     const ImportOptions& options) {
    const Nature nature = natureOf(file);
    std::pair best{-1, Claim::None};
    for (int index = 0;
         index < std::ssize(formats) && best.second != Claim::Sure && !isCancelled(options.cancelled);
         ++index)
        if (const Claim claim =
                formats[index].takes(nature) ? formats[index].recognise(file, options) : Claim::None;
            claim > best.second)
            best = {index, claim};
    return best;
}

Problem refusal(const std::vector<FormatInfo>& formats, const TextFile& file) {
    CellList names;
    for (const FormatInfo& format : formats)
        names.emplace_back(format.name);
    const Message seems = describe(natureOf(file));
    return error("unrecognised", Message::verbatim(file.name),
                 Message::tr("%1 This tab takes: %2.")
                     .with(seems.isEmpty() ? Message::tr("Its content was not recognised.") : seems, names));
}

} // namespace

const QStringList& sheetExtensions() {
    static const QStringList extensions{"csv", "tsv", "txt", "xlsx", "ods"};
    return extensions;
}

Claim claimOn(const std::vector<FormatInfo>& formats, const TextFiles& files, const ImportOptions& options) {
    Claim best = Claim::None;
    for (auto file = files.begin();
         file != files.end() && best != Claim::Sure && !isCancelled(options.cancelled); ++file)
        best = std::max(best, strongestClaim(formats, *file, options).second);
    return best;
}

Result<int> chooseFormat(const std::vector<FormatInfo>& formats, const TextFile& file,
                         const ImportOptions& options) {
    auto [index, claim] =
        options.format.isEmpty() ? strongestClaim(formats, file, options) : std::pair(-1, Claim::Possible);
    if (!options.format.isEmpty()) {
        QStringList ids;
        for (const FormatInfo& format : formats)
            ids << format.id;
        index = static_cast<int>(ids.indexOf(options.format));
        if (index < 0)
            return error("unknown-format", {}, notOneOf(options.format, ids));
    }
    if (isCancelled(options.cancelled))
        return readingCancelled();
    if (index < 0)
        return refusal(formats, file);
    if (const auto& preview = options.preview) {
        preview->format = preview->format.isEmpty() ? formats[index].id : preview->format;
        preview->isSure &= claim == Claim::Sure;
    }
    return index;
}

Question settingQuestion(const QString& key, const Message& label, const Tokens& tokens) {
    Question question{Question::Topic::Setting, key, tokenIds(tokens), label};
    for (const Token& token : tokens)
        question.choiceLabels.push_back(token.label);
    return question;
}

Question settingQuestion(const QString& key, const Message& label, QStringList names, int usual) {
    names.move(usual, 0);
    return {Question::Topic::Setting, key, names, label};
}

std::optional<Problem> writeExport(const QString& path, const WriteGuard& guard, const Inputs& files) {
    const QDir folder = QFileInfo(path).dir();
    std::optional<Problem> failure = writeFile(path, guard, files.front().bytes);
    for (auto file = files.begin() + 1; file != files.end() && !failure && QFileInfo(path).isFile(); ++file)
        if (!folder.exists(file->name))
            failure = writeFile(folder.filePath(file->name), guard, file->bytes);
    return failure;
}

QString pastedName() {
    return Message::tr("Pasted text").translated();
}

Input pastedInput(const QString& text) {
    return {.name = pastedName(), .bytes = text.toUtf8(), .isPasted = true};
}

QString stemOf(const QString& name) {
    static const QRegularExpression folderAndExtension(R"(\A.*/|\.[a-zA-Z]{2,4}\z)");
    return QString(name).remove(folderAndExtension);
}

QStringList distinctNames(QStringList names) {
    QHash<QString, int> counts;
    for (const QString& name : std::as_const(names))
        ++counts[name];
    for (qsizetype index = 0; index < names.size(); ++index)
        if (const QString number = QString::number(index + 1);
            names[index].isEmpty() || counts[names[index]] > 1)
            names[index] = names[index].isEmpty() ? number : names[index] + " (" + number + ')';
    return names;
}

Result<int> chosenIndex(const QString& key, const QString& answer, const QStringList& names) {
    if (answer.isEmpty())
        return -1;
    qsizetype index = names.indexOf(answer);
    for (qsizetype other = 0; index < 0 && other < names.size(); ++other)
        index = nameKey(names[other]) == nameKey(answer) ? other : -1;
    if (const int number = answer.toInt(); index < 0 && number >= 1 && number <= names.size())
        index = number - 1;
    if (index < 0)
        return error("bad-setting", Message::tr("Setting %1").with(key), notOneOf(answer, names.mid(0, 100)));
    return static_cast<int>(index);
}

} // namespace playbench
