#include "core/classroom/exercise_sheet.h"

#include "core/classroom/call.h"
#include "core/common/names.h"

#include <QSet>

namespace playbench::classroom {

Cases withRandomCases(Cases cases, int largest, const std::function<std::optional<Case>(Random&, int)>& make,
                      int wanted) {
    QSet<QString> seen;
    const auto isRepeat = [&seen](const Case& each) {
        const qsizetype before = seen.size();
        seen.insert(each.source);
        return seen.size() == before;
    };
    std::erase_if(cases, isRepeat);
    Random random(2013);
    for (int attempt = 0, made = 0; made < wanted && attempt < wanted * 40; ++attempt) {
        const std::optional<Case> next =
            make(random, std::min(largest, 1 + std::max(made, attempt / 4) * largest / wanted));
        if (next && !isRepeat(*next)) {
            cases.push_back(*next);
            ++made;
        }
    }
    std::ranges::stable_sort(cases, {}, &Case::size);
    return cases;
}

QString ExerciseSheet::partOf(const Function& function) const {
    const auto first = std::ranges::find(functions, function.item, &Function::item);
    return std::ranges::count(functions, function.item, &Function::item) == 1
               ? function.item
               : function.item + QChar('a' + static_cast<int>(&function - &*first));
}

QString runnableCall(const Item& item, const std::any& scenario, const QString& call) {
    const Language language = item.sheet->language;
    if (!item.sheet->spellOut || !item.function->cases || !ask({item.sheet}, scenario, call))
        return {};
    return showCall(item.function->name,
                    item.sheet->spellOut(scenario, *item.function, *argumentsOf(call, language)), language);
}

std::vector<Item> itemsOf(const ExerciseSheets& sheets) {
    std::vector<Item> items;
    for (const ExerciseSheet* sheet : sheets)
        for (const Function& function : sheet->functions)
            items.push_back({sheet, &function});
    return items;
}

QString signatureOf(const Item& item) {
    Values parameters;
    for (const QString& parameter : item.function->parameters)
        parameters.push_back(variable(parameter));
    return showCall(item.function->name, parameters, item.sheet->language);
}

QStringList suggestedCalls(const Item& item, const std::any& scenario) {
    constexpr qsizetype most = 60;
    QStringList calls;
    if (ask({item.sheet}, scenario, item.function->exampleCall))
        calls << item.function->exampleCall;
    for (const Values& arguments : item.function->suggest(scenario))
        if (calls.size() < most)
            calls << showCall(item.function->name, arguments, item.sheet->language);
    calls.removeDuplicates();
    return calls.isEmpty() ? QStringList{item.function->exampleCall} : calls;
}

QString handoutCall(const Item& item, const std::any& scenario, const QString& usual) {
    const Cases cases = item.function->showsCase ? item.function->cases(scenario) : Cases();
    return cases.empty() ? usual : cases[cases.size() * 2 / 3].call;
}

Result<Item> itemCalledBy(const ExerciseSheets& sheets, const QString& call) {
    const QString wanted = functionNameOf(withoutPrompt(call));
    QStringList known;
    for (const Item& item : itemsOf(sheets)) {
        if (foldName(item.function->name) == foldName(wanted))
            return item;
        known << item.function->name;
    }
    return error(
        "unknown-function", Message::tr("The call"),
        wanted.isEmpty()
            ? Message::tr("A call starts with one of the sheet's names, as in: %1")
                  .with(sheets.front()->functions.front().exampleCall)
            : withLikelySuggestion(Message::tr("“%1” is not among this tab's items.").with(excerpt(wanted)),
                                   wanted, known));
}

Result<Answer> ask(const ExerciseSheets& sheets, const std::any& scenario, const QString& call) {
    const Result<Item> item = itemCalledBy(sheets, call);
    if (!item)
        return item.problems();
    const Result<Values> arguments = argumentsOf(withoutPrompt(call), item->sheet->language);
    if (!arguments)
        return arguments.problems();
    const Function& function = *item->function;
    if (std::ssize(*arguments) != function.parameters.size())
        return error("bad-call", Message::verbatim(function.name),
                     Message::tr("It takes %n argument(s), as in: %1", nullptr,
                                 static_cast<int>(function.parameters.size()))
                         .with(function.exampleCall));
    try {
        return function.answer(scenario, *arguments);
    } catch (const Refusal& refusal) {
        return error("bad-argument", Message::verbatim(function.name), refusal.reason);
    }
}

} // namespace playbench::classroom
