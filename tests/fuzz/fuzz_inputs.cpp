#include "core/championship/import/import.h"
#include "core/common/csv.h"
#include "core/common/numbers.h"
#include "core/scenario/envelope.h"
#include "core/scenario/load.h"

// One libFuzzer target for each family of parsers, chosen by PLAYBENCH_FUZZ: "scenario", a kind's name for
// its importers, or "typed" for what is typed into a field. Beyond not crashing, whatever loads must save,
// open again, and then save the same.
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
    static const QStringList slow{"odds", "move_odds", "defence", "shop", "purchases", "systems", "knockout"};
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

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    static const QString target = qEnvironmentVariable("PLAYBENCH_FUZZ", "scenario");
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    if (target == "typed") {
        fuzzTyped(bytes);
        return 0;
    }
    // A form feed separates files, for the importers that join several.
    Inputs inputs;
    for (const QByteArray& part : bytes.split('\f').mid(0, 5))
        inputs.push_back({"input", part});
    checkLoaded(loadScenario(inputs, {.kind = target == "scenario" ? QString() : target}));
    return 0;
}
