#include "ui/shell/import/import_attempt.h"

#include "core/scenario/envelope.h"
#include "core/scenario/load.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"

namespace playbench {
namespace {

/// Text that is all ASCII reads the same in any encoding, and a paste has none.
bool hasEncoding(const Input& input) {
    return !input.isPasted && std::ranges::any_of(QByteArrayView(input.bytes),
                                                  [](char byte) { return static_cast<uchar>(byte) > 127; });
}

ImportAttempt read(const Inputs& inputs, ImportOptions options, const std::optional<AnyScenario>& open,
                   const Cancelled& cancelled) {
    options.preview = std::make_shared<Preview>();
    options.cancelled = cancelled;
    ImportAttempt attempt{open ? addInputs(*open, inputs, options) : loadScenario(inputs, options),
                          *options.preview};
    if (attempt.preview.isText && std::ranges::any_of(inputs, hasEncoding)) {
        QStringList names = encodingNames();
        names.removeAll("UTF-8");
        attempt.preview.offers.push_back(
            {Question::Topic::Encoding, "encoding", QStringList{"UTF-8"} + names, Message::tr("Encoding")});
    }
    if (!attempt.scenario)
        return attempt;
    const Kind& kind = *attempt.scenario->kind;
    attempt.preview.kind = kind.name;
    if (open) {
        attempt.change = kind.describeChange(open->value, attempt.scenario->value);
        attempt.changesNothing =
            attempt.change->lines.empty() && writeScenario(*open) == writeScenario(*attempt.scenario);
        if (attempt.changesNothing)
            attempt.change->lines.push_back(Message::tr("Nothing changes: it holds all of this already."));
    }
    // A maze's first table would have to solve it.
    const TableSources tables = tablesOf(*attempt.scenario);
    const TableSource* board = findTable(tables, "board");
    attempt.table = (board ? *board : tables.front()).make(cancelled);
    return attempt;
}

} // namespace

std::vector<Question> ImportAttempt::questions() const {
    std::vector<Question> all;
    for (const Problem& problem : scenario.problems())
        if (problem.question)
            all.push_back(*problem.question);
    all.insert(all.end(), preview.offers.begin(), preview.offers.end());
    return all;
}

bool ImportAttempt::isCertain() const {
    return scenario && preview.isSure &&
           std::ranges::none_of(scenario.problems(), [](const Problem& problem) {
               return problem.question || problem.severity != Severity::Note ||
                      problem.code.startsWith("skipped-");
           });
}

ImportAttempt attemptImport(QWidget* parent, const Inputs& inputs, const ImportOptions& options,
                            const std::optional<AnyScenario>& open) {
    Result<ImportAttempt> attempt = resultWithProgress(
        parent, Ui::tr("Importing %1…").arg(inputs.front().name), [=](const Cancelled& cancelled) {
            return Result<ImportAttempt>(read(inputs, options, open, cancelled));
        });
    return attempt ? std::move(*attempt) : ImportAttempt{attempt.problems()};
}

QString answerTo(const Question& question, const ImportOptions& options) {
    switch (question.topic) {
    case Question::Topic::Kind: return options.kind;
    case Question::Topic::Setting: return options.settings.value(question.key);
    case Question::Topic::Column: return options.columns.value(question.key);
    case Question::Topic::Name: return options.aliases.value(question.key);
    case Question::Topic::Sheet: return options.sheets.value(0);
    case Question::Topic::Encoding: return options.encoding;
    }
    return {};
}

void setAnswer(const Question& question, const QString& answer, ImportOptions& options) {
    switch (question.topic) {
    case Question::Topic::Kind: options.kind = answer; break;
    case Question::Topic::Setting: options.settings[question.key] = answer; break;
    case Question::Topic::Column: options.columns[question.key] = answer; break;
    case Question::Topic::Name: options.aliases[question.key] = answer; break;
    case Question::Topic::Encoding: options.encoding = answer; break;
    case Question::Topic::Sheet:
        // Another sheet has columns of its own.
        options.sheets = {answer};
        options.columns.clear();
        options.format.clear();
        break;
    }
}

} // namespace playbench
