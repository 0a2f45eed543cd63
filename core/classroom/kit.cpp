#include "core/classroom/kit.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace playbench::detail::classroom {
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

} // namespace

QString extensionOf(Language language) {
    return language == Language::Haskell ? "hs" : language == Language::Prolog ? "pl" : "py";
}

TestFile testFileOf(const ExerciseSheet& sheet, const std::any& scenario) {
    static const QRegularExpression driverImport("from check_driver import .*\n");
    static const QRegularExpression placeholder(R"((?:\[\] --|\{\}  #|%) @CASES@)");
    TestFile test{{"check_" + sheet.id + '.' + extensionOf(sheet.language)}};
    for (const Function& function : sheet.functions)
        if (Cases cases = function.cases ? function.cases(scenario) : Cases(); !cases.empty())
            test.cases[function.name] = std::move(cases);
    QString text = templateNamed(test.file.name);
    // A grader wants one file, so the part that the Python sheets share goes into each.
    if (sheet.language == Language::Python)
        text = templateNamed("check_driver.py").replace("THIS_FILE.py", test.file.name) + "\n\n" +
               text.remove(driverImport);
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
    QString text = commented(sheet.title.translated(), sheet.language) + '\n' + sheet.starterData(scenario);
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

Result<QStringList> writeKit(const QString& folder, const Inputs& files) {
    if (!QDir().mkpath(folder))
        return error("write-failed", Message::verbatim(folder),
                     Message::tr("This folder could not be made."));
    QStringList paths;
    Problems notes;
    for (const Input& file : files) {
        const QFileInfo wanted(QDir(folder).filePath(file.name));
        QString path = wanted.filePath();
        const auto holdsOther = [&] {
            const Result<Input> old = readFile(path);
            return old && old->bytes != file.bytes;
        };
        for (int copy = 2; paths.isEmpty() && holdsOther(); ++copy)
            path = QDir(folder).filePath(wanted.baseName() + '_' + QString::number(copy) + '.' +
                                         wanted.suffix());
        if (path != wanted.filePath())
            notes.push_back(note("kept", Message::verbatim(wanted.fileName()),
                                 Message::tr("It may hold somebody's work, so the new starter is %1.")
                                     .with(QFileInfo(path).fileName())));
        if (const std::optional<Problem> failure = writeFile(path, file.bytes))
            return *failure;
        paths << path;
    }
    return {paths, notes};
}

} // namespace playbench::detail::classroom
