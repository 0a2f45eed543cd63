#include "app/cli_output.h"

#include "core/files/sheet_header.h"

#include <QFile>

#include <cstdio>

namespace playbench::cli {
namespace {

Message howToAnswer(const Question& question) {
    // By Question::Topic.
    const QStringList options{"--kind ",
                              "--set " + question.key + '=',
                              "--column " + question.key + '=',
                              "--alias " + question.key + '=',
                              "--sheet ",
                              "--encoding ",
                              "--as "};
    QStringList choices = question.choices;
    choices.removeAll(QString());
    // A choice of several columns is the option given once for each.
    if (choices.size() == 1 && choices.first().contains('\n'))
        choices = choices.first().split('\n');
    // Names come nearest first, and there may be hundreds.
    if (question.topic == Question::Topic::Name && choices.size() > 8)
        choices = choices.first(8) << "…";
    const QString& option = options[static_cast<int>(question.topic)];
    if (question.choices.contains(QString()))
        return Message::tr("Choose with %1…, from: %2. For none of these, end at the =.")
            .with(option, choices);
    if (question.key == resultsKey)
        return Message::tr("Give %1… once for each of: %2.").with(option, choices);
    return Message::tr("Choose with %1…, from: %2.").with(option, choices);
}

} // namespace

void printError(const Message& message) {
    std::fputs(qUtf8Printable("playbench-cli: " + message.translated() + '\n'), stderr);
}

ExitStatus wrongCall(const Message& message) {
    printError(message);
    printError(Message::tr("Try playbench-cli --help."));
    return WrongCall;
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        const QString severity = tokenOf(severityTokens(), problem.severity).id;
        printError(Message::tr("%1: %2").with(severity, describe(problem)));
        if (problem.question && (problem.severity == Severity::Error || problem.code.startsWith("which-")))
            printError(howToAnswer(*problem.question));
        if (problem.code == "output-is-scenario" || problem.code == "output-is-edited")
            printError(Message::tr("To replace it, add --force."));
    }
}

ExitStatus deliver(const Output& output, const std::function<bool(QIODevice&)>& write) {
    std::optional<Problem> failure;
    QFile out;
    if (output.isFile())
        failure = writeFile(output.path, output.guard, write);
    else if (!out.open(stdout, QIODevice::WriteOnly) || !write(out) || !out.flush())
        failure = error("write-failed", Message::tr("Standard output"), Message::verbatim(out.errorString()));
    if (failure)
        printProblems({*failure});
    return failure ? BadInput : Success;
}

ExitStatus deliver(const Output& output, const QByteArray& bytes) {
    return deliver(output, [&bytes](QIODevice& device) { return device.write(bytes) == bytes.size(); });
}

ExitStatus printLines(const QStringList& lines) {
    return deliver({}, (lines.join('\n') + '\n').toUtf8());
}

} // namespace playbench::cli
