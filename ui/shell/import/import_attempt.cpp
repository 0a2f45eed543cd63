#include "ui/shell/import/import_attempt.h"

#include "core/scenario/envelope.h"
#include "core/scenario/load.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"

namespace playbench {
namespace {

/// Gives its likeliest answer to each question that has one, and moves it to `suggested`. False if there was
/// none.
bool answerWithLikeliest(const Problems& problems, ImportOptions& options, Problems& suggested) {
    bool hasAnswered = false;
    for (const Problem& problem : problems) {
        if (problem.severity != Severity::Error || !problem.question || !problem.question->hasLikeliest)
            continue;
        const Question& question = *problem.question;
        const auto isSame = [&question](const Problem& earlier) {
            return earlier.question->topic == question.topic && earlier.question->key == question.key;
        };
        if (std::ranges::any_of(suggested, isSame))
            continue;
        // The columns that the user chose are those of the sheet that was suggested.
        if (question.topic == Question::Topic::Sheet)
            options.sheets = {question.choices.first()};
        else
            setAnswer(question, question.choices.first(), options);
        suggested.push_back(problem);
        suggested.back().severity = Severity::Warning;
        hasAnswered = true;
    }
    return hasAnswered;
}

ImportAttempt readAttempt(const Inputs& inputs, ImportOptions options, const std::optional<AnyScenario>& open,
                          const Cancelled& cancelled) {
    options.cancelled = cancelled;
    ImportAttempt attempt;
    // One answer may uncover the next question, as an encoding does a name.
    do {
        options.preview = std::make_shared<Preview>();
        attempt.scenario = open ? addInputs(*open, inputs, options) : loadScenario(inputs, options);
    } while (answerWithLikeliest(attempt.scenario.problems(), options, attempt.suggested));
    attempt.preview = *options.preview;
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
    // A board is better seen than read, and its first table would have to solve it.
    const TableSources tables = tablesOf(*attempt.scenario);
    attempt.isBoard = findTable(tables, "board") != nullptr;
    if (!attempt.isBoard)
        attempt.table = tables.front().make(cancelled);
    return attempt;
}

} // namespace

Problems ImportAttempt::problems() const {
    Problems all = suggested;
    append(all, scenario.problems());
    return all;
}

std::vector<Question> ImportAttempt::questions() const {
    std::vector<Question> all;
    for (const Problem& problem : problems())
        if (problem.question)
            all.push_back(*problem.question);
    all.insert(all.end(), preview.offers.begin(), preview.offers.end());
    return all;
}

bool ImportAttempt::isCertain() const {
    return scenario && preview.isSure && std::ranges::none_of(problems(), [](const Problem& problem) {
               return problem.question || problem.severity != Severity::Note ||
                      problem.code.startsWith("skipped-");
           });
}

ImportAttempt attemptImport(QWidget* parent, const Inputs& inputs, const ImportOptions& options,
                            const std::optional<AnyScenario>& open) {
    Result<ImportAttempt> attempt = resultWithProgress(
        parent, Ui::tr("Importing %1…").arg(inputs.front().name), [=](const Cancelled& cancelled) {
            return Result<ImportAttempt>(readAttempt(inputs, options, open, cancelled));
        });
    return attempt ? std::move(*attempt) : ImportAttempt{attempt.problems()};
}

bool isAnswered(const Question& question, const ImportOptions& options) {
    // For these, an empty answer is one too: a new driver, or no column.
    if (question.topic == Question::Topic::Name)
        return options.aliases.contains(question.key);
    if (question.topic == Question::Topic::Column)
        return options.columns.contains(question.key);
    return !answerTo(question, options).isEmpty();
}

QString answerTo(const Question& question, const ImportOptions& options) {
    switch (question.topic) {
    case Question::Topic::Kind: return options.kind;
    case Question::Topic::Setting: return options.settings.value(question.key);
    case Question::Topic::Column: return options.columns.value(question.key);
    case Question::Topic::Name: return options.aliases.value(question.key);
    case Question::Topic::Sheet: return options.sheets.value(0);
    case Question::Topic::Encoding: return options.encoding;
    case Question::Topic::Format: return options.format;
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
    case Question::Topic::Format: options.format = answer; break;
    case Question::Topic::Sheet:
        // Another sheet has columns of its own.
        options.sheets = {answer};
        options.columns.clear();
        options.format.clear();
        break;
    }
}

} // namespace playbench
