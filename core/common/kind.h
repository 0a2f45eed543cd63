#pragma once

#include "core/common/json_reader.h"
#include "core/common/settings.h"
#include "core/common/sheet.h"
#include "core/common/table.h"

#include <QCborMap>

#include <any>

namespace playbench {

namespace detail {
struct Exchange;
struct Preview;
} // namespace detail

/// The answers to an importer's questions, and the settings to override.
struct ImportOptions {
    QString kind; ///< Empty to recognise it from the content.
    Settings settings;
    ColumnChoices columns;
    QString format;     ///< One of the game's formats, by id. Empty to recognise it.
    QString encoding;   ///< Empty for Unicode, or else Windows-1252.
    QStringList sheets; ///< A workbook's, by name or number, or "*" for all. Empty for the likeliest.
    QMap<QString, QString> aliases;           ///< What each unknown name stands for.
    std::shared_ptr<detail::Preview> preview; ///< If set, the importers say here how they read the input.
};

/// How sure a game is that some input is its own.
enum class Likeness { None, Possible, Sure };

/// A built-in scenario, stored as resources/examples/NAME.playbench.
struct Example {
    QString name;
    Message title;
};

/// The cell that shows an answer. With no column it is the whole row, and with no row the whole table.
struct TablePlace {
    QString table;
    int row = -1;
    QString column;
};

/// One numbered item of an exercise sheet.
struct ExerciseItem {
    QString number; ///< "C5"
    QString name;   ///< The sheet's own name for it: "lineaMixta".
    Message question;
    QString example;
    TablePlace place;
    /// Works the answer out from the example's scenario, and explains it.
    std::function<Message(const std::any&)> answer;
    Settings settings; ///< Applied to the example.
};

/// What a game gives the rest of the program. `Scenario` is the game's own type, or std::any in a Kind.
template <class Scenario>
struct Game {
    QString name; ///< The file's "kind".
    Message title;
    QStringList settings;
    std::vector<Example> examples; ///< The tab opens on the first.
    std::vector<ExerciseItem> exercise;

    std::function<Scenario()> blank;
    std::function<Scenario(JsonNode&)> read;
    std::function<QCborMap(const Scenario&)> write;
    std::function<Likeness(const TextFiles&, const ImportOptions&)> recognise;
    std::function<Result<Scenario>(const TextFiles&, const ImportOptions&)> import;
    /// Applies the settings that are saved, and checks those that only shape tables.
    std::function<void(Scenario&, SettingsReader&)> configure;
    std::function<TableSources(const Scenario&, const Settings&)> tables;
    std::function<Problems(const Scenario&)> problems;
    /// Adds further inputs to a saved scenario. Empty when there is nothing to add.
    std::function<Result<Scenario>(Scenario, const TextFiles&, const ImportOptions&)> extend;
    QStringList importSettings; ///< Those of `settings` that mean nothing to a saved scenario.
    /// Why the scenario could not be saved and opened again. Files, imports and edits must all pass it. May
    /// be empty.
    std::function<Problems(const Scenario&)> validate;
    std::shared_ptr<const detail::Exchange> exchange; ///< Its formats. May be null.
};

/// A game with its scenario type hidden, so that files, the command line and the window treat all alike.
using Kind = Game<std::any>;

/// Adapts a function of one game's scenario to take it as a std::any.
template <class Scenario, class Function>
auto onScenario(Function function) {
    return [function](const std::any& scenario, const auto&... more) {
        return function(std::any_cast<const Scenario&>(scenario), more...);
    };
}

template <class Scenario>
Kind makeKind(const Game<Scenario>& game) {
    Kind kind{game.name, game.title, game.settings, game.examples, game.exercise};
    kind.blank = game.blank;
    kind.read = game.read;
    kind.write = onScenario<Scenario>(game.write);
    kind.recognise = game.recognise;
    const auto hidden = [](Result<Scenario> result) {
        return Result<std::any>(result ? std::any(std::move(*result)) : std::any(), result.problems());
    };
    kind.import = [hidden, import = game.import](const TextFiles& files, const ImportOptions& options) {
        return hidden(import(files, options));
    };
    if (game.extend)
        kind.extend = [hidden, extend = game.extend](std::any scenario, const TextFiles& files,
                                                     const ImportOptions& options) {
            return hidden(extend(std::any_cast<Scenario>(std::move(scenario)), files, options));
        };
    kind.importSettings = game.importSettings;
    kind.configure = [configure = game.configure](std::any& scenario, SettingsReader& settings) {
        configure(std::any_cast<Scenario&>(scenario), settings);
    };
    kind.tables = onScenario<Scenario>(game.tables);
    kind.problems = onScenario<Scenario>(game.problems);
    kind.exchange = game.exchange;
    if (game.validate)
        kind.validate = onScenario<Scenario>(game.validate);
    return kind;
}

} // namespace playbench
