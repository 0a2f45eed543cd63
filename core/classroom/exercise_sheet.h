#pragma once

#include "core/classroom/answer.h"
#include "core/common/on_scenario.h"
#include "core/common/random.h"

namespace playbench::classroom {

/// One trial of a student's function.
struct Case {
    QString call;   ///< As `ask` takes it, which is how it gets onto the stage.
    QString source; ///< As the test file has it.
    qint64 size = 0;
    Message expected; ///< For one that is a sentence, not a value.
};

using Cases = std::vector<Case>;

/// Adds `make(random, size)`, for sizes that grow from 1 to `largest`, until there are enough different cases
/// or no more are to be had. They come back smallest first.
Cases withRandomCases(Cases cases, int largest,
                      const std::function<std::optional<Case>(Random&, int size)>& make, int wanted = 120);

template <class Items>
const auto& anyOf(const Items& items, Random& random) {
    return items[random.below(static_cast<int>(items.size()))];
}

/// One function or predicate that a sheet asks for. The scenarios are of the sheet's game.
struct Function {
    QString item; ///< "C3", which two may share.
    QString name;
    QStringList parameters;
    Message question;
    Message rule;
    QString exampleCall; ///< The sheet's own.
    std::function<Answer(const std::any& scenario, const Values& arguments)> answer;
    /// Arguments that are worth asking about in the scenario.
    std::function<std::vector<Values>(const std::any& scenario)> suggest;
    /// Empty for an item whose form the student chooses.
    std::function<Cases(const std::any& scenario)> cases;
    QString example;    ///< The scenario for `exampleCall`, if not the sheet's.
    bool plays = false; ///< Its answer unfolds in the stage's time.
    /// What the scenario adds to the rule. May be empty.
    std::function<std::vector<Message>(const std::any& scenario)> particulars;
    int points = 1;        ///< Its usual weight in a grade.
    QStringList forbidden; ///< Functions that the sheet does not allow in it.
    bool showsCase =
        false; ///< A handout shows one of its cases, since a variant's own call may be endless or empty.
};

struct ExerciseSheet {
    QString id;
    QString kind;
    Message title;
    Language language = Language::Python;
    QString example;
    std::vector<Function> functions;
    /// What an argument may be called.
    std::function<QStringList(const std::any& scenario)> names;
    /// The data that a student starts from, as source code.
    std::function<QString(const std::any& scenario)> starterData;
    /// Source that goes before the cases in the test file. May be empty.
    std::function<QString(const std::any& scenario)> testData;

    /// Writes out the arguments that the starter file has no name for. Empty if calls have no one right
    /// answer.
    std::function<Values(const std::any& scenario, const Function& function, Values arguments)> spellOut;

    /// What the sheet asks of the whole answer, for the handout and the starter.
    std::vector<Message> demands;
    bool namesNoFunctions = false; ///< The names are ours, so a student may well have others.
    QStringList companions;        ///< Files that the sheet asks for besides the program.
    /// Why the answers differ from what Build shows, if they do. May be empty.
    std::function<Message(const std::any& scenario)> caveat;

    /// "C3a", where two functions share an item.
    [[nodiscard]] QString partOf(const Function& function) const;
    [[nodiscard]] const QString& exampleOf(const Function& function) const {
        return function.example.isEmpty() ? example : function.example;
    }
};

using ExerciseSheets = std::vector<const ExerciseSheet*>;

struct Item {
    const ExerciseSheet* sheet = nullptr;
    const Function* function = nullptr;

    bool operator==(const Item&) const = default;
};

std::vector<Item> itemsOf(const ExerciseSheets& sheets);
/// "costo(Planta, Costo)".
QString signatureOf(const Item& item);
/// Calls to try on the scenario. The sheet's own comes first if it can be answered there.
QStringList suggestedCalls(const Item& item, const std::any& scenario);

/// The call as the student's own program would take it, beside the starter's data. Empty if it has no one
/// answer.
QString runnableCall(const Item& item, const std::any& scenario, const QString& call);

/// The item that a call is to, whatever its arguments.
Result<Item> itemCalledBy(const ExerciseSheets& sheets, const QString& call);
/// A call to show a class, which a plain solution can answer. `usual` will do for most items.
QString handoutCall(const Item& item, const std::any& scenario, const QString& usual);

Result<Answer> ask(const ExerciseSheets& sheets, const std::any& scenario, const QString& call);

} // namespace playbench::classroom
