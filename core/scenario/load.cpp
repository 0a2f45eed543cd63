#include "core/scenario/load.h"

#include "core/common/names.h"
#include "core/files/format.h"
#include "core/files/preview.h"
#include "core/files/unpack.h"
#include "core/scenario/envelope.h"

#include <QDir>

namespace playbench {
namespace {

constexpr QStringView examplePrefix = u"example:";

Result<QStringList> filesAt(const QString& path) {
    if (path.startsWith(examplePrefix)) {
        const QString name = path.mid(examplePrefix.size());
        if (exampleNames().contains(name))
            return QStringList{":/examples/" + name + ".playbench"};
        return error("unknown-example", Message::verbatim(path),
                     withLikelySuggestion(Message::tr("There is no such example."), name, exampleNames()));
    }
    if (!QFileInfo(path).isDir())
        return QStringList{path};
    QStringList files;
    for (const QFileInfo& entry : QDir(path).entryInfoList(QDir::Files, QDir::Name))
        if (isDataFile(entry.fileName()))
            files << entry.filePath();
    if (files.isEmpty())
        return error("empty", Message::verbatim(path),
                     Message::tr("This folder holds no CSV or JSON files."));
    return files;
}

Result<const Kind*> recogniseKind(const TextFiles& files, const ImportOptions& options) {
    if (const Kind* chosen = findKind(options.kind))
        return chosen;
    for (const Kind& kind : kinds())
        if (std::ranges::count(kind.formats, options.format, &FormatInfo::id) > 0)
            return &kind;
    if (!options.format.isEmpty())
        return error("unknown-format", {},
                     Message::tr("There is no format “%1”.").with(excerpt(options.format)));
    const QStringList likeliest = likeliestKinds(files, options);
    if (likeliest.size() == 1)
        return findKind(likeliest.first());
    const Message seems = describe(natureOf(files.front()));
    Problem doubt = error(
        "unrecognised", Message::verbatim(files.front().name),
        !likeliest.isEmpty() ? Message::tr("This could be of several kinds: %1.").with(likeliest)
        : seems.isEmpty()    ? Message::tr("This is not a scenario, nor anything that Playbench recognises.")
                             : seems);
    doubt.question = Question{Question::Topic::Kind, "kind", likeliest.isEmpty() ? kindNames() : likeliest,
                              Message::tr("Read it as")};
    for (const QString& name : doubt.question->choices)
        doubt.question->choiceLabels.push_back(findKind(name)->title);
    return doubt;
}

/// A reader that was cancelled may return anything, such as half a season or a misleading error.
Result<AnyScenario> unlessCancelled(Result<AnyScenario> scenario, const ImportOptions& options) {
    if (isCancelled(options.cancelled))
        return readingCancelled();
    return scenario;
}

Result<TextFiles> filesOf(const Inputs& inputs, const ImportOptions& options) {
    Result<TextFiles> files = unpack(inputs, options, [&options](const TextFile& sheet) {
        Claim best = Claim::None;
        for (const Kind& kind : kinds())
            if (options.kind.isEmpty() || &kind == findKind(options.kind))
                best = std::max(best, claimOn(kind.formats, {sheet}, options));
        return best;
    });
    if (files && options.preview)
        options.preview->nature = natureOf(files->front());
    return files;
}

/// Holds what an importer made to the game's validation, and shows the inputs that it did not show itself.
Result<AnyScenario> checked(const Kind& kind, const std::any& before, Result<std::any> imported,
                            const TextFiles& files, const ImportOptions& options) {
    if (options.preview)
        options.preview->kind = kind.name;
    if (options.preview && options.preview->sources.empty())
        for (const TextFile& file : files)
            showLines(options, file);
    if (isCancelled(options.cancelled))
        return readingCancelled();
    if (!imported)
        return imported.problems();
    Problems problems = imported.problems();
    for (Problem mistake : validateChange(kind, before, *imported)) {
        mistake.where = Message::verbatim(files.front().name);
        problems.push_back(mistake);
    }
    return {AnyScenario{&kind, std::move(*imported)}, problems};
}

Result<AnyScenario> extend(const AnyScenario& scenario, const TextFiles& files,
                           const ImportOptions& options) {
    const Kind& kind = *scenario.kind;
    if (std::ranges::any_of(files, isScenarioFile))
        return error("several-inputs", Message::verbatim(files.front().name),
                     Message::tr("A scenario file is complete, and cannot be joined with other inputs."));
    return checked(kind, scenario.value, kind.import(scenario.value, files, options), files, options);
}

/// Puts `earlier` before the result's own problems, and makes them all the scenario's notes.
Result<AnyScenario> after(Problems earlier, Result<AnyScenario> scenario) {
    append(earlier, scenario.problems());
    if (!scenario)
        return earlier;
    scenario->notes = earlier;
    return {std::move(*scenario), earlier};
}

Result<AnyScenario> readAndExtend(const TextFile& file, const TextFiles& others,
                                  const ImportOptions& options) {
    const Message where = Message::verbatim(file.name);
    Result<AnyScenario> scenario = readScenario(file, options.cancelled);
    if (!scenario)
        return scenario;
    const Kind& kind = *scenario->kind;
    if (!options.kind.isEmpty() && &kind != findKind(options.kind))
        return error("wrong-kind", where,
                     Message::tr("This scenario's kind is %1, not %2.").with(kind.name, options.kind));
    Problems notes = scenario.problems();
    if (!others.empty())
        return after(notes, extend(*scenario, others, options));
    for (const QString& key : kind.importSettings)
        if (options.settings.contains(key))
            notes.push_back(warning(
                "import-setting", where,
                Message::tr("The setting “%1” only affects imports, and this is a scenario.").with(key)));
    return {std::move(*scenario), notes};
}

Result<AnyScenario> readOrImport(const TextFiles& files, const ImportOptions& options) {
    if (const auto file = std::ranges::find_if(files, isScenarioFile); file != files.end()) {
        TextFiles others = files;
        others.erase(others.begin() + (file - files.begin()));
        return readAndExtend(*file, others, options);
    }
    const Result<const Kind*> kind = recogniseKind(files, options);
    if (!kind)
        return kind.problems();
    return checked(**kind, {}, (*kind)->import(std::nullopt, files, options), files, options);
}

Problems configure(AnyScenario& scenario, const Settings& settings) {
    const Kind& kind = *scenario.kind;
    SettingsReader reader(settings);
    for (const QString& key : settings.keys())
        if (!kind.settings.contains(key))
            reader.report(key, {error("unknown-setting", {}, notOneOf(key, kind.settings))});
    kind.configure(scenario.value, reader);
    return reader.problems();
}

} // namespace

Result<QStringList> filesBehind(const QStringList& paths) {
    QStringList all;
    for (const QString& path : paths) {
        const Result<QStringList> files = filesAt(path);
        if (!files)
            return files.problems();
        all += *files;
    }
    return all;
}

Result<Inputs> readInputs(const QStringList& paths) {
    const Result<QStringList> files = filesBehind(paths);
    if (!files)
        return files.problems();
    Inputs inputs;
    for (const QString& file : *files) {
        Result<Input> input = readFile(file);
        if (!input)
            return input.problems();
        inputs.push_back(std::move(*input));
    }
    return inputs;
}

Result<AnyScenario> loadScenario(const Inputs& inputs, const ImportOptions& options) {
    if (inputs.empty())
        return error("empty", {}, Message::tr("There is nothing to read."));
    if (!options.kind.isEmpty() && !findKind(options.kind))
        return error("unknown-kind", {}, notOneOf(options.kind, kindNames()));
    const Result<TextFiles> files = filesOf(inputs, options);
    if (!files)
        return unlessCancelled(files.problems(), options);
    Result<AnyScenario> scenario =
        unlessCancelled(after(files.problems(), readOrImport(*files, options)), options);
    if (!scenario)
        return scenario;
    append(scenario->notes, configure(*scenario, options.settings));
    const Problems problems = scenario->notes;
    return {std::move(*scenario), problems};
}

Result<AnyScenario> addInputs(const AnyScenario& scenario, const Inputs& inputs,
                              const ImportOptions& options) {
    const Result<TextFiles> files = filesOf(inputs, options);
    if (!files)
        return unlessCancelled(files.problems(), options);
    return unlessCancelled(after(files.problems(), extend(scenario, *files, options)), options);
}

Result<AnyScenario> loadPaths(const QStringList& paths, const ImportOptions& options) {
    const Result<Inputs> inputs = readInputs(paths);
    if (!inputs)
        return inputs.problems();
    return loadScenario(*inputs, options);
}

Result<AnyScenario> loadExample(const QString& name, const Settings& settings) {
    return loadPaths({examplePrefix.toString() + name}, {.settings = settings});
}

QStringList likeliestKinds(const TextFiles& files, const ImportOptions& options) {
    QStringList likeliest;
    Claim best = Claim::Possible;
    for (const Kind& kind : kinds()) {
        const Claim claim = claimOn(kind.formats, files, options);
        if (claim > best)
            likeliest.clear();
        best = std::max(best, claim);
        if (claim == best)
            likeliest << kind.name;
    }
    return likeliest;
}

QStringList exampleNames() {
    QStringList names;
    for (const Kind& kind : kinds())
        for (const Example& example : kind.examples)
            names << example.name;
    return names;
}

} // namespace playbench
