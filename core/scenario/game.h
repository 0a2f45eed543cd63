#pragma once

#include "core/classroom/exercise_sheet.h"
#include "core/common/long_names.h"
#include "core/common/on_scenario.h"
#include "core/common/table.h"
#include "core/files/format.h"
#include "core/files/json/json_reader.h"

#include <QCborMap>

#include <any>

namespace playbench {

/// A built-in scenario, stored as resources/examples/NAME.playbench.
struct Example {
    QString name;
    Message title;
};

/// How much would be lost with the changes to a built-in scenario.
enum class Effort {
    None,   ///< Somebody has only looked around, as by trying another year's points.
    Slight, ///< It is worth a question on closing. After a new start, Undo is enough.
    Work
};

/// The part of a game's record that does not depend on its type of scenario.
struct GameInfo {
    QString name; ///< The file's "kind".
    Message title;
    QStringList settings;
    QStringList importSettings;    ///< Those of `settings` that mean nothing to a saved scenario.
    std::vector<Example> examples; ///< The tab opens on the first.
    classroom::ExerciseSheets sheets;
    std::vector<FormatInfo> formats;
    std::vector<ExportFormat> exports;
};

/// All that a game gives the rest of the program. `Scenario` is the game's own type, or std::any in a Kind.
template <class Scenario>
struct Game : GameInfo {
    std::function<Scenario()> blank;
    std::function<Scenario(JsonNode&)> read;
    std::function<QCborMap(const Scenario&)> write;
    /// Why the scenario could not be saved and opened again. Files, imports and edits must all pass it.
    std::function<Problems(const Scenario&)> validate;
    /// A file may hold these, but an import or an edit may not add one. Empty if the game has no names.
    std::function<LongNames(const Scenario&)> longNames;
    /// Applies the settings that are saved, and checks those that only shape tables.
    std::function<void(Scenario&, SettingsReader&)> configure;
    std::function<TableSources(const Scenario&, const Settings&)> tables;
    std::function<Problems(const Scenario&)> problems;
    /// Reads files in the game's formats: into `open` if there is one, and otherwise as a new scenario.
    std::function<Result<Scenario>(std::optional<Scenario> open, const TextFiles&, const ImportOptions&)>
        import;
    /// These two are for the import's preview.
    std::function<Message(const Scenario&)> summarise;
    std::function<Change(const Scenario& before, const Scenario& after)> describeChange;
    /// Empty if every change is work.
    std::function<Effort(const Scenario& original, const Scenario& changed)> effortIn;
};

/// A game with its scenario type hidden, so that files, the command line and the window treat all alike.
using Kind = Game<std::any>;

/// Why an import or an edit may not turn `before` into `after`. `before` is empty for a new scenario.
inline Problems validateChange(const Kind& kind, const std::any& before, const std::any& after) {
    Problems mistakes = kind.validate(after);
    if (kind.longNames)
        append(mistakes,
               kind.longNames(after).addedSince(before.has_value() ? kind.longNames(before) : LongNames()));
    return mistakes;
}

template <class Scenario>
Kind makeKind(const Game<Scenario>& game) {
    Kind kind{static_cast<const GameInfo&>(game)};
    kind.blank = game.blank;
    kind.read = game.read;
    kind.write = onScenario<Scenario>(game.write);
    kind.validate = onScenario<Scenario>(game.validate);
    if (game.longNames)
        kind.longNames = onScenario<Scenario>(game.longNames);
    kind.configure = [configure = game.configure](std::any& scenario, SettingsReader& settings) {
        configure(std::any_cast<Scenario&>(scenario), settings);
    };
    kind.tables = onScenario<Scenario>(game.tables);
    kind.problems = onScenario<Scenario>(game.problems);
    kind.import = [import = game.import](std::optional<std::any> open, const TextFiles& files,
                                         const ImportOptions& options) {
        std::optional<Scenario> typed;
        if (open)
            typed = std::any_cast<Scenario>(std::move(*open));
        Result<Scenario> result = import(std::move(typed), files, options);
        return Result<std::any>(result ? std::any(std::move(*result)) : std::any(), result.problems());
    };
    kind.summarise = onScenario<Scenario>(game.summarise);
    kind.describeChange = onPair<Scenario>(game.describeChange);
    if (game.effortIn)
        kind.effortIn = onPair<Scenario>(game.effortIn);
    return kind;
}

} // namespace playbench
