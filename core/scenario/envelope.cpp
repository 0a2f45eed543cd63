#include "core/scenario/envelope.h"

#include "core/common/names.h"
#include "core/files/json/json_writer.h"

#include <QRegularExpression>

namespace playbench {

bool isScenarioFile(const TextFile& file) {
    // Other programs' JSON has a "format" or a "kind" too, so the value counts as well.
    static const QRegularExpression mark(
        R"re("format"\s*:\s*"playbench"|"kind"\s*:\s*"(?:lawn|maze|championship|battle)")re",
        QRegularExpression::CaseInsensitiveOption);
    const QStringView text = QStringView(file.text).trimmed();
    const bool isJson =
        text.startsWith('{') || ((text.startsWith('/') || text.startsWith('#')) && text.endsWith('}'));
    return isJson && (file.name.endsWith(".playbench", Qt::CaseInsensitive) || file.text.contains(mark));
}

Result<AnyScenario> readScenario(const TextFile& file, const Cancelled& cancelled) {
    Result<JsonNode> parsed = JsonNode::parse(file, cancelled);
    if (!parsed)
        return parsed.problems();
    JsonNode& root = *parsed;

    const JsonNode format = root.required("format");
    if (format.exists() && format.text() != "playbench")
        format.fail("wrong-format",
                    Message::tr("This is not a Playbench scenario: its format must be “playbench”."));
    const JsonNode version = root.required("version");
    if (const int number = version.integer(1, std::numeric_limits<int>::max(), 1); number > formatVersion)
        version.fail("newer-version",
                     Message::tr("This file has format version %1, and this Playbench reads up to "
                                 "version %2. Open it with a newer release.")
                         .with(number, formatVersion));
    if (root.hasFailed())
        return root.problems();

    const JsonNode kindField = root.required("kind");
    const Kind* kind = findKind(kindField.text());
    if (!kind && !root.hasFailed())
        kindField.fail("unknown-kind", notOneOf(kindField.text(), kindNames()));
    if (!kind)
        return root.problems();

    std::any value = kind->read(root);
    const Problems problems = root.problems();
    return {AnyScenario{kind, std::move(value), problems}, problems};
}

QByteArray writeScenario(const AnyScenario& scenario) {
    QCborMap document = jsonRecord({{"format", "playbench"}, {"version", 1}, {"kind", scenario.kind->name}});
    const QCborMap fields = scenario.kind->write(scenario.value);
    for (const auto& [key, value] : fields)
        document.insert(QCborValue(key), QCborValue(value));
    return formatJson(document);
}

} // namespace playbench
