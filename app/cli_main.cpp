#include "core/common/csv.h"
#include "core/common/language.h"
#include "core/common/names.h"
#include "core/common/same_file.h"
#include "core/scenario/envelope.h"
#include "core/scenario/load.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFile>
#include <QLocale>

#include <cstdio>

using namespace playbench;

namespace {

enum ExitStatus { Success = 0, BadInput = 1, WrongCall = 2 };

void printError(const Message& message) {
    std::fputs(qUtf8Printable("playbench-cli: " + message.translated() + '\n'), stderr);
}

ExitStatus wrongCall(const Message& message) {
    printError(message);
    printError(Message::tr("Try playbench-cli --help."));
    return WrongCall;
}

Message howToAnswer(const Question& question) {
    const QString option = question.topic == Question::Topic::Kind      ? "--kind "
                           : question.topic == Question::Topic::Setting ? "--set " + question.key + '='
                                                                        : "--column " + question.key + '=';
    return Message::tr("Choose with %1…, from: %2.").with(option, question.choices);
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        const QString severity = tokenOf(severityTokens(), problem.severity).id;
        printError(Message::tr("%1: %2").with(severity, describe(problem)));
        if (problem.question && problem.severity == Severity::Error)
            printError(howToAnswer(*problem.question));
    }
}

/// Writes to the file, or to standard output when there is none.
ExitStatus deliver(const QString& path, const std::function<bool(QIODevice&)>& write) {
    std::optional<Problem> failure;
    QFile out;
    if (!path.isEmpty() && path != "-")
        failure = writeFile(path, write);
    else if (!out.open(stdout, QIODevice::WriteOnly) || !write(out) || !out.flush())
        failure = error("write-failed", Message::tr("Standard output"), Message::verbatim(out.errorString()));
    if (failure)
        printProblems({*failure});
    return failure ? BadInput : Success;
}

ExitStatus deliver(const QString& path, const QByteArray& bytes) {
    return deliver(path, [&bytes](QIODevice& device) { return device.write(bytes) == bytes.size(); });
}

ExitStatus printLines(const QStringList& lines) {
    return deliver({}, (lines.join('\n') + '\n').toUtf8());
}

void describeOptions(QCommandLineParser& parser) {
    const auto help = [](const Message& message) { return message.translated(); };
    QStringList settings;
    for (const Kind& kind : kinds())
        settings << "  " + kind.name.leftJustified(14) + kind.settings.join(", ");
    parser.setApplicationDescription(
        help(Message::tr("Exports Playbench's result tables, and converts what it imports to scenarios.\n\n"
                         "Commands:\n"
                         "  export INPUT... --table NAME    write a table as CSV\n"
                         "  convert INPUT... --output FILE  write a scenario\n"
                         "  tables INPUT...                 list the input's tables\n"
                         "  examples                        list the built-in examples\n\n"
                         "Settings by kind:\n%1")
                 .with(settings.join('\n'))));
    parser.addPositionalArgument("command", help(Message::tr("export, convert, tables or examples.")));
    parser.addPositionalArgument("input", help(Message::tr("A scenario, a file to import, or example:NAME.")),
                                 "[INPUT...]");
    parser.addOptions({
        {"table", help(Message::tr("The table to export.")), "NAME"},
        {{"o", "output"}, help(Message::tr("Write to FILE instead of standard output.")), "FILE"},
        {"kind", help(Message::tr("What the input is: %1.").with(kindNames())), "KIND"},
        {"set", help(Message::tr("Override a setting.")), "KEY=VALUE"},
        {"column", help(Message::tr("Assign a column that was not recognised.")), "FIELD=HEADER"},
        {"dialect", help(Message::tr("default, or excel for what Excel opens in your locale.")), "NAME",
         "default"},
    });
    parser.addHelpOption();
    parser.addVersionOption();
}

QMap<QString, QString> pairs(const QStringList& assignments) {
    QMap<QString, QString> values;
    for (const QString& assignment : assignments)
        values[assignment.section('=', 0, 0).trimmed()] = assignment.section('=', 1);
    return values;
}

/// What is wrong with the call, as far as can be told without reading the input.
std::optional<Message> callMistake(const QCommandLineParser& parser) {
    static const QMap<QString, QStringList> optionsByCommand{
        {"export", {"table", "output", "kind", "set", "column", "dialect"}},
        {"convert", {"output", "kind", "set", "column"}},
        {"tables", {"kind", "set", "column"}},
        {"examples", {}}};
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty())
        return Message::tr("A command is missing: %1.").with(optionsByCommand.keys());
    const QString& command = words.first();
    if (!optionsByCommand.contains(command))
        return notOneOf(command, optionsByCommand.keys());
    for (const QString& option : optionsByCommand["export"])
        if (parser.isSet(option) && !optionsByCommand[command].contains(option))
            return Message::tr("%1 does not take --%2.").with(command, option);
    if ((command == "examples") != (words.size() == 1))
        return (words.size() == 1 ? Message::tr("%1 needs an input.") : Message::tr("%1 takes no input."))
            .with(command);
    if (command == "export" && parser.values("table").size() != 1)
        return Message::tr("export needs one --table NAME. The tables command lists the names.");
    if (command == "convert" && !parser.isSet("output"))
        return Message::tr("convert needs --output FILE.");
    if (parser.isSet("output") && parser.value("output").isEmpty())
        return Message::tr("--output needs a file name.");
    if (parser.isSet("kind") && !findKind(parser.value("kind")))
        return notOneOf(parser.value("kind"), kindNames());
    if (const QStringList dialects{"default", "excel"}; !dialects.contains(parser.value("dialect")))
        return notOneOf(parser.value("dialect"), dialects);
    for (const QString& assignment : parser.values("set") + parser.values("column"))
        if (assignment.indexOf('=') < 1)
            return Message::tr("“%1” must have the form NAME=VALUE.").with(assignment);
    return std::nullopt;
}

ExitStatus exportTable(const QCommandLineParser& parser, const TableSources& sources) {
    const TableSource* source = findTable(sources, parser.value("table"));
    if (!source)
        return wrongCall(notOneOf(parser.value("table"), tableNames(sources)));
    const Table table = source->make({});
    if (table.isCut)
        printProblems({warning("cut", Message::verbatim(source->name), table.note)});
    const CsvDialect dialect =
        parser.value("dialect") == "excel" ? CsvDialect::excel(QLocale()) : CsvDialect();
    return deliver(parser.value("output"),
                   [&](QIODevice& device) { return writeCsv(table, device, dialect); });
}

/// Only `convert` may write onto an input, and only onto a scenario, which it brings up to date.
std::optional<Problem> outputMistake(const QString& command, const QStringList& paths,
                                     const QString& output) {
    const Result<QStringList> files = detail::filesBehind(paths);
    const std::optional<Problem> clash =
        files && output != "-" ? detail::overwritesInput(output, *files) : std::nullopt;
    if (!clash || command != "convert")
        return clash;
    const Result<Input> file = readFile(output);
    const Result<TextFile> text = file ? decodeText(*file) : file.problems();
    return text && isScenarioFile(*text) ? std::nullopt : clash;
}

ExitStatus run(const QCommandLineParser& parser) {
    QStringList inputs = parser.positionalArguments();
    const QString command = inputs.takeFirst();
    if (command == "examples")
        return printLines(exampleNames());

    if (const std::optional<Problem> mistake = outputMistake(command, inputs, parser.value("output"))) {
        printProblems({*mistake});
        return BadInput;
    }
    const ImportOptions options{parser.value("kind"), pairs(parser.values("set")),
                                pairs(parser.values("column"))};
    const Result<AnyScenario> scenario = loadPaths(inputs, options);
    if (!scenario) {
        printProblems(scenario.problems());
        return std::ranges::count(scenario.problems(), QString("unknown-setting"), &Problem::code) > 0
                   ? WrongCall
                   : BadInput;
    }
    printProblems(problemsOf(*scenario));
    if (command == "convert")
        return deliver(parser.value("output"), writeScenario(*scenario));
    const TableSources sources = tablesOf(*scenario, options.settings);
    return command == "tables" ? printLines(tableNames(sources)) : exportTable(parser, sources);
}

} // namespace

int main(int argc, char** argv) {
    surviveFileSizeLimit();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("playbench-cli");
    QCoreApplication::setApplicationVersion(PLAYBENCH_VERSION);

    useLanguage();
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(QCoreApplication::arguments())) {
        const QStringList unknown = parser.unknownOptionNames();
        return wrongCall(unknown.isEmpty()
                             ? Message::verbatim(parser.errorText())
                             : notOneOf((unknown.first().size() > 1 ? "--" : "-") + unknown.first(),
                                        {"--table", "--output", "--kind", "--set", "--column", "--dialect",
                                         "--help", "--version"}));
    }
    if (parser.isSet("help") || parser.isSet("help-all"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    if (const std::optional<Message> mistake = callMistake(parser))
        return wrongCall(*mistake);
    return run(parser);
}
