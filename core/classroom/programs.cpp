#include "core/classroom/programs.h"

#include "core/classroom/kit.h"
#include "core/files/text.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>

namespace playbench::classroom {
namespace {

Result<QString> sourceOf(const QFileInfo& file) {
    if (file.size() > maxProgramBytes)
        return overLimit(Message::verbatim(file.fileName()), Message::tr("bytes"), maxProgramBytes);
    const Result<Input> input = readFile(file.filePath());
    if (input && input->bytes.trimmed().isEmpty())
        return QString();
    const Result<TextFile> text = input ? decodeIgnoringAccents(*input) : input.problems();
    return text ? Result<QString>(text->text) : text.problems();
}

QString sourceOrNothing(const QFileInfo& file) {
    const Result<QString> source = sourceOf(file);
    return source ? *source : QString();
}

/// The files beside this one that it imports, by what its lines look like.
QFileInfoList importsOf(const QFileInfo& file, Language language) {
    static const QRegularExpression import(
        R"(^[ \t]*(?:import|from|:-\s*(?:include|consult|ensure_loaded|use_module|\[))(.*))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression gap(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    QFileInfoList imports;
    for (const QRegularExpressionMatch& line : import.globalMatch(sourceOrNothing(file)))
        for (const QString& word : line.captured(1).section(" import ", 0, 0).split(gap, Qt::SkipEmptyParts))
            // A link could lead to any file of the user's, and would carry it into the sandbox.
            if (const QFileInfo other(file.dir(), word + '.' + extensionOf(language));
                other.isFile() && !other.isSymLink() && other != file)
                imports << other;
    return imports;
}

/// The program, then what it imports, then what those import.
QFileInfoList withImports(const QString& path, Language language) {
    constexpr qsizetype mostFiles = 20;
    QFileInfoList files{QFileInfo(path)};
    for (qsizetype index = 0; index < files.size(); ++index)
        for (const QFileInfo& imported : importsOf(files[index], language))
            if (files.size() < mostFiles && !files.contains(imported))
                files << imported;
    return files;
}

QFileInfoList programsIn(const QString& folder, const ExerciseSheet& sheet, const QStringList& functions) {
    const QString extension = '.' + extensionOf(sheet.language);
    QFileInfoList files;
    for (QDirIterator entries(folder, {'*' + extension}, QDir::Files | QDir::NoSymLinks,
                              QDirIterator::Subdirectories);
         entries.hasNext() && files.size() <= maxPrograms;)
        if (const QFileInfo file = entries.nextFileInfo();
            file.fileName() != "check_" + sheet.id + extension && !file.path().contains("__MACOSX"))
            files << file;
    const QRegularExpression definition("^(?:def +)?(?:" + functions.join('|') + ")\\b",
                                        QRegularExpression::MultilineOption);
    const auto defines = [&definition](const QFileInfo& file) {
        return sourceOrNothing(file).contains(definition);
    };
    QSet<QString> helpers;
    for (const QFileInfo& file : std::as_const(files))
        for (const QFileInfo& imported : importsOf(file, sheet.language))
            if (defines(file) != defines(imported))
                helpers.insert((defines(file) ? imported : file).absoluteFilePath());
    files.removeIf([&helpers](const QFileInfo& file) { return helpers.contains(file.absoluteFilePath()); });
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(files, collator, &QFileInfo::filePath);
    return files;
}

} // namespace

Result<std::vector<Program>> findPrograms(const QStringList& paths, const ExerciseSheet& sheet,
                                          const QStringList& functions) {
    const QString extension = extensionOf(sheet.language);
    std::vector<Program> programs;
    for (const QString& path : paths) {
        const QFileInfo given(path);
        const Message where = Message::verbatim(path);
        if (!given.exists())
            return readFile(path).problems();
        if (!given.isDir()) {
            if (const QString suffix = given.suffix().toLower();
                suffix != extension && QStringList{"hs", "pl", "py"}.contains(suffix))
                return error("wrong-language", where,
                             Message::tr("This sheet is answered in .%1 files.").with(extension));
            programs.push_back({path, path});
            continue;
        }
        const QFileInfoList files = programsIn(path, sheet, functions);
        if (files.isEmpty())
            return error("empty", where, Message::tr("There are no .%1 files in it.").with(extension));
        for (const QFileInfo& file : files)
            programs.push_back(
                {paths.size() == 1 ? QDir(path).relativeFilePath(file.absoluteFilePath()) : file.filePath(),
                 file.filePath()});
        if (std::ssize(programs) > maxPrograms)
            return overLimit(where, Message::tr("programs"), maxPrograms);
    }
    return programs;
}

QStringList filesOf(const std::vector<Program>& programs, Language language) {
    QStringList paths;
    for (const Program& program : programs)
        for (const QFileInfo& file : withImports(program.path, language))
            paths << file.filePath();
    return paths;
}

Result<Inputs> readProgram(const QString& path, Language language) {
    static const QRegularExpression awkward(R"(\W)", QRegularExpression::UseUnicodePropertiesOption);
    Inputs inputs;
    for (const QFileInfo& file : withImports(path, language)) {
        const Result<QString> source = sourceOf(file);
        if (!source)
            return source.problems();
        inputs.push_back(
            {file.completeBaseName().left(60).replace(awkward, "_") + '.' + extensionOf(language),
             source->toUtf8()});
    }
    return inputs;
}

} // namespace playbench::classroom
