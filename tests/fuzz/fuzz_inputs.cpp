#include "core/championship/import/import.h"
#include "core/common/csv.h"
#include "core/common/numbers.h"
#include "core/files/format.h"
#include "core/files/preview.h"
#include "core/scenario/envelope.h"
#include "core/scenario/kinds.h"
#include "core/scenario/load.h"
#include "tests/support/workbooks.h"

// One libFuzzer target for each parser, chosen by PLAYBENCH_FUZZ: "scenario", a kind's name for all of its
// importers, a format's id, "xlsx" or "ods" for the XML inside a workbook, "zip", or "typed" for what is
// typed into a field. Beyond not crashing, whatever loads must save, open again, and then save the same.
using namespace playbench;

namespace {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("%s", what);
}

void checkLoaded(const Result<AnyScenario>& scenario) {
    for (const Problem& problem : scenario.problems())
        require(!describe(problem).english().isEmpty(), "A problem has no message");
    if (!scenario)
        return require(hasErrors(scenario.problems()), "A failure has no error");
    const QByteArray saved = writeScenario(*scenario);
    const Result<AnyScenario> reopened = loadScenario({{"saved.playbench", saved}});
    require(reopened && writeScenario(*reopened) == saved, "A saved scenario does not open as it was");

    // Tables cost far more than parsing, so only a fixed share of the scenarios get them.
    if (qChecksum(saved) % 8 != 0)
        return;
    // The tables left out are slow by design, however small their input.
    static const QStringList slow{"odds",    "move_odds", "defence", "shop",     "purchases",
                                  "systems", "knockout",  "advice",  "matchups", "review"};
    for (const TableSource& source : tablesOf(*scenario)) {
        if (slow.contains(source.name))
            continue;
        Table table = source.make({});
        table.rowCount = std::min<qint64>(table.rowCount, 8);
        toCsv(table);
    }
}

void fuzzTyped(const QByteArray& bytes) {
    static const championship::Scenario league =
        loadExample("championship-league")->as<championship::Scenario>();
    const QString text = QString::fromUtf8(bytes);
    std::ignore = parseFraction(text);
    std::ignore = championship::parseSystem(text);
    std::ignore = championship::parseBestResults(text);
    std::ignore = loadScenario({{"board", "10\n0s"}}, {.settings = {{"start", text}}});
    if (const Result<TextFile> file = decodeText({"next", bytes}))
        if (const auto season = championship::withAdditions(league, {*file}))
            checkLoaded(AnyScenario{findKind("championship"), *season});
}

/// The first byte picks the function, since chance would seldom spell one.
void fuzzCall(const QByteArray& bytes) {
    static const std::vector<classroom::Item> items = classroom::itemsOf(exerciseSheets());
    static QHash<QString, std::any> scenarios;
    const classroom::Item& item = items[static_cast<uchar>(bytes.isEmpty() ? 0 : bytes[0]) % items.size()];
    std::any& scenario = scenarios[item.sheet->id];
    if (!scenario.has_value())
        scenario = loadExample(item.sheet->example)->value;
    if (const auto answer =
            classroom::ask({item.sheet}, scenario, item.function->name + QString::fromUtf8(bytes.mid(1)))) {
        classroom::firstLines(*answer, 3);
        for (qint64 step = 0; step < std::min<qint64>(answer->steps.size, 3); ++step)
            require(!answer->steps.at(step).text.isEmpty(), "A step says nothing");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    static const QString target = qEnvironmentVariable("PLAYBENCH_FUZZ", "scenario");
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    if (target == "typed" || target == "call") {
        (target == "typed" ? fuzzTyped : fuzzCall)(bytes);
        return 0;
    }
    if (target == "xlsx" || target == "ods" || target == "zip") {
        // A checksum would stop nearly every change to a packed file, so the zip is made here, and then
        // damaged.
        const QByteArrayList parts = bytes.split('\f');
        QByteArray book =
            target == "ods"
                ? test::odsOf(bytes)
                : test::xlsxOf(
                      {{"a", parts.first()}},
                      parts.value(1, "<si><t>Race</t></si><si><t>Driver</t></si><si><t>Eva</t></si>"));
        if (target == "zip") {
            book = test::zipOf({{"a.csv", parts.first()}, {"b/c.json", parts.value(1)}});
            for (qsizetype at = 1; at < std::min<qsizetype>(bytes.size(), 8); at += 2)
                book[(book.size() - 1 - static_cast<uchar>(bytes[at - 1]) + (256 * book.size())) %
                     book.size()] = bytes[at];
        }
        checkLoaded(loadScenario({{"book", book}}));
        return 0;
    }
    // A form feed separates files, for the importers that join several.
    Inputs inputs;
    for (const QByteArray& part : bytes.split('\f').mid(0, 5))
        inputs.push_back({"input", part});
    ImportOptions options{.preview = std::make_shared<Preview>()};
    if (target != "scenario")
        (findKind(target) ? options.kind : options.format) = target;
    const Result<AnyScenario> scenario = loadScenario(inputs, options);
    checkLoaded(scenario);
    if (scenario && target != "scenario") {
        static const AnyScenario open = *loadExample(scenario->kind->examples.back().name);
        const Result<AnyScenario> added = addInputs(open, inputs, options);
        checkLoaded(added);
        if (added)
            open.kind->describeChange(open.value, added->value);
    }
    return 0;
}
