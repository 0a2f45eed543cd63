#include "app/cli_classroom.h"
#include "core/classroom/check/scratch_folder.h"
#include "core/common/csv.h"
#include "core/common/language.h"
#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/files/format.h"
#include "core/scenario/class_kind.h"
#include "core/scenario/envelope.h"
#include "core/scenario/kinds.h"
#include "core/scenario/load.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

using namespace playbench;
using namespace playbench::cli;

namespace {

QStringList formatIds(const Kind& kind) {
    QStringList ids;
    for (const FormatInfo& format : kind.formats)
        ids << format.id;
    return ids;
}

/// What `convert` can write, for scenarios of `only` or of any kind.
QMap<QString, ExportFormat> outputFormats(const Kind* only = nullptr) {
    QMap<QString, ExportFormat> formats{{"playbench", {}}};
    for (const Kind& kind : kinds())
        if (!only || only == &kind)
            for (const ExportFormat& format : kind.exports)
                formats.insert(format.id, format);
    return formats;
}

QStringList sheetIds() {
    QStringList ids;
    for (const classroom::ExerciseSheet* sheet : exerciseSheets())
        ids << sheet->id;
    return ids << "exam";
}

void describeOptions(QCommandLineParser& parser) {
    const auto help = [](const Message& message) { return message.translated(); };
    QStringList settings;
    QStringList formats;
    for (const Kind& kind : kinds()) {
        settings << "  " + kind.name.leftJustified(14) + kind.settings.join(", ");
        formats << "  " + kind.name.leftJustified(14) + formatIds(kind).join(", ");
    }
    parser.setApplicationDescription(
        help(Message::tr(
                 "Exports Playbench's result tables, and converts what it imports to scenarios.\n\n"
                 "Commands:\n"
                 "  export INPUT... --table NAME    write a table as CSV\n"
                 "  convert INPUT... --output FILE  write a scenario\n"
                 "  tables INPUT...                 list the input's tables\n"
                 "  examples                        list the built-in examples\n"
                 "  ask INPUT... QUERY              answer one call in a sheet's notation\n"
                 "  check SHEET PROGRAM...          test students' programs, and write the verdicts as CSV\n"
                 "  kit SHEET --output FOLDER       write a starter file and the test file\n\n"
                 "Sheets: %3\n\n"
                 "Settings by kind:\n%1\n\nInput formats by kind:\n%2")
                 .with(settings.join('\n'), formats.join('\n'), sheetIds())));
    parser.addPositionalArgument("command", help(Message::tr("One of the commands above.")));
    parser.addPositionalArgument("input", help(Message::tr("A scenario, a file to import, or example:NAME.")),
                                 "[INPUT...]");
    parser.addOptions({
        {"table", help(Message::tr("The table to export.")), "NAME"},
        {{"o", "output"}, help(Message::tr("Write to FILE instead of standard output.")), "FILE"},
        {"kind", help(Message::tr("What the input is: %1.").with(kindNames())), "KIND"},
        {"set", help(Message::tr("Override a setting.")), "KEY=VALUE"},
        {"column",
         help(Message::tr("Assign a column, by its heading or as #N. With none, the field is left without.")),
         "FIELD=HEADER"},
        {"as", help(Message::tr("Read the input as this format, rather than recognise it.")), "FORMAT"},
        {"sheet", help(Message::tr("A workbook's sheet, by name or number, or * for all.")), "SHEET"},
        {"encoding", help(Message::tr("The encoding of text that is not Unicode.")), "NAME"},
        {"alias", help(Message::tr("Say what an unknown name stands for.")), "NAME=KNOWN"},
        {"format", help(Message::tr("What convert writes: %1.").with(outputFormats().keys())), "FORMAT",
         "playbench"},
        {"from", help(Message::tr("The scenario that check and kit draw on, in place of the sheet's own.")),
         "INPUT"},
        {"name", help(Message::tr("What the programs call an item's function.")), "ITEM=FUNCTION"},
        {"model", help(Message::tr("A solution whose answers check expects, in place of the sheet's.")),
         "FILE"},
        {"calls", help(Message::tr("More calls for check, one a line, which the model answers.")), "FILE"},
        {"scale", help(Message::tr("The top grade in check's table marks.")), "NUMBER", "100"},
        {"no-sandbox",
         help(Message::tr("Run the programs even though they can reach your files and the network."))},
        {"force",
         help(Message::tr("Replace a scenario, or a kit's edited files, that the output would land on."))},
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

/// Any number of columns can be ignored, or be races.
ColumnChoices columnChoices(const QStringList& assignments) {
    ColumnChoices choices = pairs(assignments);
    for (const QString& key : {ignoredKey, resultsKey}) {
        QStringList headings;
        for (const QString& assignment : assignments)
            if (assignment.startsWith(key + '='))
                headings << assignment.section('=', 1);
        if (!headings.isEmpty())
            choices[key] = headings.join('\n');
    }
    return choices;
}

const QStringList readingOptions{"kind", "set", "column", "as", "sheet", "encoding", "alias"};
const QStringList allOptions =
    readingOptions + QStringList{"table",      "output", "dialect", "format", "from", "name",
                                 "no-sandbox", "force",  "model",   "calls",  "scale"};

/// What is wrong with the call, as far as can be told without reading the input.
std::optional<Message> callMistake(const QCommandLineParser& parser) {
    static const QMap<QString, QStringList> optionsByCommand{
        {"export", readingOptions + QStringList{"table", "output", "force", "dialect"}},
        {"convert", readingOptions + QStringList{"output", "force", "format"}},
        {"tables", readingOptions},
        {"examples", {}},
        {"ask", readingOptions},
        {"check", readingOptions + QStringList{"from", "name", "no-sandbox", "output", "force", "dialect",
                                               "table", "model", "calls", "scale"}},
        {"kit", readingOptions + QStringList{"from", "output", "force"}}};
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty())
        return Message::tr("A command is missing: %1.").with(optionsByCommand.keys());
    const QString& command = words.first();
    if (!optionsByCommand.contains(command))
        return notOneOf(command, optionsByCommand.keys());
    for (const QString& option : allOptions)
        if (parser.isSet(option) && !optionsByCommand[command].contains(option))
            return Message::tr("%1 does not take --%2.").with(command, option);
    if (command == "ask" && words.size() < 3)
        return Message::tr("ask needs an input, and then a call in quotes.");
    if (command == "check" && words.size() < 3)
        return Message::tr("check needs a sheet, and then programs or a folder of them.");
    if (command == "kit" && (words.size() != 2 || !parser.isSet("output")))
        return Message::tr("kit needs one sheet, and --output FOLDER.");
    if ((command == "check" || command == "kit") && !sheetIds().contains(words[1]))
        return notOneOf(words[1], sheetIds());
    if (command == "kit" && !findExerciseSheet(words[1]))
        return Message::tr("kit needs one sheet, and --output FOLDER.");
    if (const QStringList tables{"verdicts", "marks"};
        command == "check" && parser.isSet("table") && !tables.contains(parser.value("table")))
        return notOneOf(parser.value("table"), tables);
    if (parser.isSet("calls") && !parser.isSet("model"))
        return Message::tr("Calls need a model solution to answer them.");
    if (const int scale = parser.value("scale").toInt(); scale < 1 || scale > classroom::maxScale)
        return notInRange(parser.value("scale"), 1, classroom::maxScale);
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
    if (!outputFormats().contains(parser.value("format")))
        return notOneOf(parser.value("format"), outputFormats().keys());
    for (const QString& assignment :
         parser.values("set") + parser.values("column") + parser.values("alias") + parser.values("name"))
        if (assignment.indexOf('=') < 1)
            return Message::tr("“%1” must have the form NAME=VALUE.").with(assignment);
    return std::nullopt;
}

CsvDialect dialectOf(const QCommandLineParser& parser) {
    return parser.value("dialect") == "excel" ? CsvDialect::excel(QLocale()) : CsvDialect();
}

ExitStatus exportTable(const QCommandLineParser& parser, const TableSources& sources, const Output& output) {
    const TableSource* source = findTable(sources, parser.value("table"));
    if (!source)
        return wrongCall(notOneOf(parser.value("table"), tableNames(sources)));
    const Table table = source->make({});
    if (table.isCut)
        printProblems({warning("cut", Message::verbatim(source->name), table.note)});
    return deliver(output, [&](QIODevice& device) { return writeCsv(table, device, dialectOf(parser)); });
}

ExitStatus convert(const AnyScenario& scenario, const QString& format, const Output& output) {
    const QMap<QString, ExportFormat> formats = outputFormats(scenario.kind);
    if (!formats.contains(format))
        return wrongCall(notOneOf(format, formats.keys()));
    if (!formats[format].write)
        return deliver(output, writeScenario(scenario));
    const Result<Inputs> files = formats[format].write(scenario.value);
    printProblems(files.problems());
    if (!files || !output.isFile())
        return files ? deliver(output, files->front().bytes) : BadInput;
    const std::optional<Problem> failure = writeExport(output.path, output.guard, *files);
    if (failure)
        printProblems({*failure});
    return failure ? BadInput : Success;
}

bool holdsScenario(const QString& path) {
    const Result<Input> file = readFile(path);
    const Result<TextFile> text = file ? decodeIgnoringAccents(*file) : file.problems();
    return text && isScenarioFile(*text);
}

/// No command may write onto one of its inputs, except that `convert` brings its own scenario up to date.
Output outputOf(const QCommandLineParser& parser, const QString& command, const QStringList& inputs) {
    const Result<QStringList> files = filesBehind(inputs);
    Output output{parser.value("output"),
                  {.inputs = files ? *files : QStringList(), .replacesScenarios = parser.isSet("force")}};
    const bool writesScenario = command == "convert" && parser.value("format") == "playbench";
    if (writesScenario && QFileInfo(output.path).isFile() && holdsScenario(output.path)) {
        const auto isOutput = [&output](const QString& input) { return isSameFile(input, output.path); };
        output.guard.replacesScenarios |= output.guard.inputs.removeIf(isOutput) > 0;
    }
    return output;
}

/// Says so before any slow work is done. The write itself asks the guard again.
bool isRefused(const Output& output) {
    const std::optional<Problem> refusal =
        output.isFile() ? refusalToWrite(output.path, output.guard) : std::nullopt;
    if (refusal)
        printProblems({*refusal});
    return refusal.has_value();
}

/// `variant` is for the sheets of its kind. The exam's other half keeps its own data.
ExitStatus check(const QCommandLineParser& parser, const AnyScenario& variant, Output output) {
    const QStringList words = parser.positionalArguments();
    classroom::CheckRequest request{{},
                                    words.mid(2),
                                    pairs(parser.values("name")),
                                    !parser.isSet("no-sandbox"),
                                    parser.value("model"),
                                    parser.value("calls")};
    for (const QString& id : sheetsCalled(words[1])) {
        const classroom::ExerciseSheet* sheet = findExerciseSheet(id);
        request.parts.push_back(
            {sheet, sheet->kind == variant.kind->name ? variant.value : loadExample(sheet->example)->value});
    }
    output.guard.inputs += classroom::filesReadBy(request);
    if (isRefused(output))
        return BadInput;
    return printCheck(request, {parser.value("table"), parser.value("scale").toInt(), dialectOf(parser)},
                      output);
}

ExitStatus run(const QCommandLineParser& parser) {
    QStringList inputs = parser.positionalArguments();
    const QString command = inputs.takeFirst();
    if (command == "examples")
        return printLines(exampleNames());
    const QString call = command == "ask" ? inputs.takeLast() : QString();
    const QStringList sheets =
        command == "check" || command == "kit" ? sheetsCalled(inputs.first()) : QStringList();
    const classroom::ExerciseSheet* sheet = findExerciseSheet(sheets.value(0));
    if (sheet)
        inputs = parser.isSet("from") ? parser.values("from") : QStringList{"example:" + sheet->example};

    const Output output = outputOf(parser, command, inputs);
    if (isRefused(output))
        return BadInput;

    const ImportOptions options{
        parser.value("kind"),         pairs(parser.values("set")), columnChoices(parser.values("column")),
        parser.value("as"),           parser.value("encoding"),    parser.values("sheet"),
        pairs(parser.values("alias"))};
    const Result<AnyScenario> scenario = loadPaths(inputs, options);
    if (!scenario) {
        printProblems(scenario.problems());
        return std::ranges::count(scenario.problems(), QString("unknown-setting"), &Problem::code) > 0
                   ? WrongCall
                   : BadInput;
    }
    const auto suits = [&scenario](const QString& id) {
        return findExerciseSheet(id)->kind == scenario->kind->name;
    };
    if (sheet && std::ranges::none_of(sheets, suits))
        return wrongCall(
            Message::tr("The sheet %1 needs a scenario of the kind %2, and --from gave one of the kind %3.")
                .with(sheet->id, sheet->kind, scenario->kind->name));
    if (sheet || command == "ask")
        printProblems(inputs.first().startsWith("example:") ? Problems() : scenario->notes);
    if (sheet)
        return command == "kit" ? cli::writeKit(*sheet, scenario->value, output, parser.isSet("force"))
                                : check(parser, *scenario, output);
    if (command == "ask")
        return printAnswer(*scenario, call);
    printProblems(problemsOf(*scenario));
    if (command == "convert")
        return convert(*scenario, parser.value("format"), output);
    const TableSources sources = tablesOf(*scenario, options.settings);
    return command == "tables" ? printLines(tableNames(sources)) : exportTable(parser, sources, output);
}

} // namespace

int main(int argc, char** argv) {
    surviveFileSizeLimit();
    classroom::clearAbandonedScratch();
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
                                        ("--" + allOptions.join(" --") + " --help --version").split(' ')));
    }
    if (parser.isSet("help") || parser.isSet("help-all"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    if (const std::optional<Message> mistake = callMistake(parser))
        return wrongCall(*mistake);
    return run(parser);
}
