#include "core/classroom/kit.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace playbench::classroom {
namespace {

QString templateNamed(const QString& name) {
    return QString::fromUtf8(readFile(":/classroom/" + name)->bytes);
}

QString casesSource(const ExerciseSheet& sheet, const QMap<QString, Cases>& cases) {
    QStringList blocks;
    for (const Function& function : sheet.functions) {
        QStringList sources;
        for (const Case& each : cases.value(function.name))
            sources << each.source;
        if (sources.isEmpty())
            continue;
        const QString key = '"' + function.name + '"';
        switch (sheet.language) {
        case Language::Haskell: blocks << "  (" + key + ", [\n    " + sources.join(",\n    ") + "])"; break;
        case Language::Prolog: blocks << sources.join('\n'); break;
        case Language::Python:
            blocks << "    " + key + ": [\n        " + sources.join(",\n        ") + ']';
            break;
        }
    }
    return sheet.language == Language::Prolog    ? blocks.join("\n\n")
           : sheet.language == Language::Haskell ? "[\n" + blocks.join(",\n") + ']'
                                                 : "{\n" + blocks.join(",\n") + '}';
}

/// The file with a last line that holds its checksum, by which a later kit can tell whether it has been
/// edited.
QByteArray sealed(const QByteArray& bytes, Language language) {
    const QByteArray sum = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
    return bytes + commented("Playbench kit " + QString::fromLatin1(sum), language).toUtf8();
}

bool holdsEditedTests(const QString& path, const Kit& kit) {
    const Result<Input> old = readFile(path);
    if (!old || old->bytes == kit.tests.bytes)
        return false;
    const QByteArray aboveLastLine = old->bytes.left(old->bytes.lastIndexOf('\n', -2) + 1);
    return old->bytes != sealed(aboveLastLine, kit.language);
}

/// "combat.hs", or "combat_2.hs" if the folder has a different combat.hs.
QString freeStarterPath(const QDir& folder, const Input& starter) {
    const QFileInfo name(starter.name);
    QString path = folder.filePath(starter.name);
    for (int copy = 2;; ++copy) {
        if (const Result<Input> old = readFile(path); !old || old->bytes == starter.bytes)
            return path;
        path = folder.filePath(name.baseName() + '_' + QString::number(copy) + '.' + name.suffix());
    }
}

} // namespace

QString extensionOf(Language language) {
    return language == Language::Haskell ? "hs" : language == Language::Prolog ? "pl" : "py";
}

TestFile testFileOf(const ExerciseSheet& sheet, const std::any& scenario, const Cancelled& cancelled) {
    static const QRegularExpression driverImport("from check_(?:driver|loader) import .*\n");
    static const QRegularExpression placeholder(R"((?:\[\] --|\{\}  #|%) @CASES@)");
    TestFile test{{"check_" + sheet.id + '.' + extensionOf(sheet.language)}};
    for (const Function& function : sheet.functions)
        if (Cases cases = function.cases && !isCancelled(cancelled) ? function.cases(scenario) : Cases();
            !cases.empty())
            test.cases[function.name] = std::move(cases);
    QString text = templateNamed(test.file.name);
    // A grader wants one file, so the part that the Python sheets share goes into each.
    if (sheet.language == Language::Python)
        text = QString(templateNamed("check_loader.py").replace("THIS_FILE.py", test.file.name) + "\n\n" +
                       templateNamed("check_driver.py") + "\n\n" + text)
                   .remove(driverImport);
    if (sheet.language == Language::Haskell)
        text.replace("\"@PRELUDAT@\"", show(string(templateNamed("check_preludat.hs")), sheet.language));
    const QRegularExpressionMatch place = placeholder.match(text);
    text.replace(place.capturedStart(), place.capturedLength(),
                 (sheet.testData ? sheet.testData(scenario) : QString()) + casesSource(sheet, test.cases));
    test.file.bytes = text.toUtf8();
    return test;
}

QString commented(const QString& text, Language language) {
    constexpr qsizetype width = 96;
    const QString mark = language == Language::Haskell ? "--" : language == Language::Prolog ? "%" : "#";
    QString lines;
    QString line = mark;
    for (const QString& word : text.simplified().split(' ')) {
        if (line != mark && line.size() + word.size() >= width)
            lines += std::exchange(line, mark) + '\n';
        line += ' ' + word;
    }
    return lines + line + '\n';
}

Input starterFileOf(const ExerciseSheet& sheet, const std::any& scenario) {
    QString text = commented(sheet.title.translated(), sheet.language);
    for (const Message& demand : sheet.demands)
        text += commented(demand.translated(), sheet.language);
    text += '\n' + sheet.starterData(scenario);
    for (const Item& item : itemsOf({&sheet})) {
        const Function& function = *item.function;
        text += '\n' +
                commented(sheet.partOf(function) + ". " +
                              (function.cases ? signatureOf(item) : function.question.translated()),
                          sheet.language) +
                commented(function.rule.translated(), sheet.language);
        for (const Message& line :
             function.particulars ? function.particulars(scenario) : std::vector<Message>())
            text += commented("- " + line.translated(), sheet.language);
        text += '\n';
    }
    return {sheet.id + '.' + extensionOf(sheet.language), text.toUtf8()};
}

Result<QStringList> writeKit(const QString& folder, const WriteGuard& guard, const Kit& kit,
                             Replace replace) {
    const QDir target(folder + "/students");
    const QDir answers(folder + "/teacher");
    if (!QDir().mkpath(target.path()) || !QDir().mkpath(answers.path()))
        return error("write-failed", Message::verbatim(folder),
                     Message::tr("This folder could not be made."));
    const QString testsPath = answers.filePath(kit.tests.name);
    if (replace == Replace::Unedited && holdsEditedTests(testsPath, kit))
        return error(
            "output-is-edited", Message::verbatim(testsPath),
            Message::tr("This is not as a kit wrote it, and may hold somebody's work. Nothing was changed."));

    Problems notes;
    const QString usualPath = target.filePath(kit.starter.name);
    const QString starterPath = replace == Replace::All ? usualPath : freeStarterPath(target, kit.starter);
    if (starterPath != usualPath)
        notes.push_back(note("kept", Message::verbatim(kit.starter.name),
                             Message::tr("It may hold somebody's work, so the new starter is %1.")
                                 .with(QFileInfo(starterPath).fileName())));

    Inputs files{{starterPath, kit.starter.bytes}, {testsPath, sealed(kit.tests.bytes, kit.language)}};
    for (const Input& paper : kit.handouts)
        files.push_back({target.filePath(paper.name), paper.bytes});
    for (const Input& paper : kit.keys)
        files.push_back({answers.filePath(paper.name), paper.bytes});
    // All are asked about first, so that a refusal leaves no half of a kit.
    for (const Input& file : files)
        if (const std::optional<Problem> refusal = refusalToWrite(file.name, guard))
            return *refusal;
    QStringList paths;
    for (const Input& file : files) {
        if (const std::optional<Problem> failure = writeFile(file.name, guard, file.bytes))
            return *failure;
        paths << file.name;
    }
    return {paths, notes};
}

} // namespace playbench::classroom
