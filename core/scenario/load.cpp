#include "core/scenario/load.h"

#include "core/common/names.h"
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
                     withSuggestion(Message::tr("There is no such example."), name, exampleNames()));
    }
    if (!QFileInfo(path).isDir())
        return QStringList{path};
    QStringList files;
    for (const QFileInfo& entry : QDir(path).entryInfoList({"*.csv", "*.json"}, QDir::Files, QDir::Name))
        files << entry.filePath();
    if (files.isEmpty())
        return error("empty", Message::verbatim(path),
                     Message::tr("This folder holds no CSV or JSON files."));
    return files;
}

Result<const Kind*> recogniseKind(const TextFiles& files, const ImportOptions& options) {
    if (const Kind* chosen = findKind(options.kind))
        return chosen;
    const QStringList likeliest = likeliestKinds(files, options);
    if (likeliest.size() == 1)
        return findKind(likeliest.first());
    Problem doubt = error("unrecognised", Message::verbatim(files.front().name),
                          likeliest.isEmpty()
                              ? Message::tr("This is not a scenario, nor anything that Playbench recognises.")
                              : Message::tr("This could be of several kinds: %1.").with(likeliest));
    doubt.question = Question{Question::Topic::Kind, "kind", likeliest.isEmpty() ? kindNames() : likeliest,
                              Message::tr("Read it as")};
    for (const QString& name : doubt.question->choices)
        doubt.question->choiceLabels.push_back(findKind(name)->title);
    return doubt;
}

Result<AnyScenario> readAndExtend(const TextFile& file, const TextFiles& others,
                                  const ImportOptions& options) {
    const Message where = Message::verbatim(file.name);
    Result<AnyScenario> scenario = readScenario(file);
    if (!scenario)
        return scenario;
    const Kind& kind = *scenario->kind;
    if (!options.kind.isEmpty() && &kind != findKind(options.kind))
        return error("wrong-kind", where,
                     Message::tr("This scenario's kind is %1, not %2.").with(kind.name, options.kind));
    for (const QString& key : kind.importSettings)
        if (options.settings.contains(key))
            scenario->notes.push_back(warning(
                "import-setting", where,
                Message::tr("The setting “%1” only affects imports, and this is a scenario.").with(key)));
    if (others.empty())
        return scenario;
    if (!kind.extend || std::ranges::any_of(others, isScenarioFile))
        return error("several-inputs", where,
                     Message::tr("A scenario file is complete, and cannot be joined with other inputs."));
    Result<std::any> extended = kind.extend(std::move(scenario->value), others, options);
    if (!extended)
        return extended.problems();
    scenario->value = std::move(*extended);
    append(scenario->notes, extended.problems());
    return scenario;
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
    Result<std::any> imported = (*kind)->import(files, options);
    if (!imported)
        return imported.problems();
    Problems problems = imported.problems();
    if ((*kind)->validate)
        valueAt(Message::verbatim(files.front().name), Result<bool>(true, (*kind)->validate(*imported)),
                problems);
    return {AnyScenario{*kind, std::move(*imported), problems}, problems};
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

Result<QStringList> detail::filesBehind(const QStringList& paths) {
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
    const Result<QStringList> files = detail::filesBehind(paths);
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
    TextFiles files;
    for (const Input& input : inputs) {
        Result<TextFile> file = decodeText(input);
        if (!file)
            return file.problems();
        files.push_back(std::move(*file));
    }
    Result<AnyScenario> scenario = readOrImport(files, options);
    if (!scenario)
        return scenario;
    append(scenario->notes, configure(*scenario, options.settings));
    const Problems problems = scenario->notes;
    return {std::move(*scenario), problems};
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
    Likeness best = Likeness::Possible;
    for (const Kind& kind : kinds()) {
        const Likeness likeness = kind.recognise(files, options);
        if (likeness > best)
            likeliest.clear();
        best = std::max(best, likeness);
        if (likeness == best)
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
