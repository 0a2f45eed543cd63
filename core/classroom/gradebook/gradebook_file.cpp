#include "core/classroom/gradebook/gradebook_file.h"

#include "core/classroom/check/submissions.h"
#include "core/files/json/json_writer.h"

#include <QCborArray>

namespace playbench::classroom {
namespace {

constexpr int mostInList = 10'000;
constexpr int mostCount = std::numeric_limits<int>::max();

std::vector<JsonNode> entriesOf(const JsonNode& list) {
    return list.items(mostInList, Message::tr("entries"));
}

QStringList readTexts(const JsonNode& list) {
    QStringList texts;
    for (const JsonNode& node : entriesOf(list))
        texts << node.text();
    return texts;
}

QMap<QString, QString> readTextMap(JsonNode node) {
    QMap<QString, QString> texts;
    for (const QString& key : node.keys(mostInList, Message::tr("entries")))
        texts[key] = node[key].text();
    return texts;
}

QCborValue writeTextMap(const QMap<QString, QString>& texts) {
    QCborMap map;
    for (const auto& [key, text] : texts.asKeyValueRange())
        map.insert(key, text);
    return onlyIf(!map.isEmpty(), map);
}

QCborValue unlessBlank(const QString& text) {
    return onlyIf(!text.isEmpty(), text);
}

Verdict readVerdict(JsonNode& node) {
    return {node.required("function").text(),
            node["item"].text(),
            node["name"].text(),
            node["program"].text(),
            node.required("status").choice(statusTokens(), Status::Review),
            node["passed"].integer(0, mostCount, 0),
            node["cases"].integer(0, mostCount, 0),
            node["leftOut"].integer(0, mostCount, 0),
            node["call"].text(),
            node["expected"].text(),
            node["got"].text(),
            node["stagedCall"].text(),
            node["property"].flag(false),
            node["line"].integer(0, mostCount, 0),
            readTexts(node["forbidden"])};
}

QCborMap writeVerdict(const Verdict& verdict) {
    return jsonRecord({{"function", verdict.function},
                       {"item", verdict.item},
                       {"name", verdict.name},
                       {"program", verdict.program},
                       {"status", jsonToken(statusTokens(), verdict.status)},
                       {"passed", verdict.passed},
                       {"cases", verdict.cases},
                       {"leftOut", onlyIf(verdict.leftOut > 0, verdict.leftOut)},
                       {"call", unlessBlank(verdict.call)},
                       {"expected", unlessBlank(verdict.expected)},
                       {"got", unlessBlank(verdict.got)},
                       {"stagedCall", unlessBlank(verdict.stagedCall)},
                       {"property", onlyIf(verdict.isProperty, true)},
                       {"line", onlyIf(verdict.line > 0, verdict.line)},
                       {"forbidden", onlyIf(!verdict.forbiddenUse.isEmpty(),
                                            QCborArray::fromStringList(verdict.forbiddenUse))}});
}

Student readStudent(JsonNode& node) {
    Student student{{node.required("name").text(), node["moodleId"].text()}};
    for (JsonNode& verdict : entriesOf(node["verdicts"]))
        student.report.verdicts << readVerdict(verdict);
    for (JsonNode& slip : entriesOf(node["slips"]))
        student.report.slips << Slip{slip["program"].text(), slip["line"].integer(0, mostCount, 0),
                                     slip["words"].text()};
    student.report.sources = readTextMap(node["sources"]);
    for (JsonNode& mark : entriesOf(node["marks"])) {
        Marking& marking = student.markings[mark.required("function").text()];
        marking.comment = mark["comment"].text();
        if (mark["mark"].exists()) {
            const int outOf = mark["outOf"].integer(1, maxWeight * 100, 1);
            marking.share = Fraction(mark["mark"].integer(0, outOf, 0), outOf);
        }
    }
    return student;
}

QCborMap writeStudent(const Student& student) {
    QCborArray marks;
    for (const auto& [function, marking] : student.markings.asKeyValueRange()) {
        const Fraction share = marking.share.value_or(0);
        marks << jsonRecord({{"function", function},
                             {"mark", onlyIf(marking.share.has_value(), share.numerator())},
                             {"outOf", onlyIf(marking.share.has_value(), share.denominator())},
                             {"comment", unlessBlank(marking.comment)}});
    }
    const auto writeSlip = [](const Slip& slip) {
        return jsonRecord({{"program", slip.program}, {"line", slip.line}, {"words", slip.words}});
    };
    const Report& report = student.report;
    return jsonRecord({{"name", report.student},
                       {"moodleId", unlessBlank(report.moodleId)},
                       {"marks", marks},
                       {"verdicts", oneALine(jsonList(report.verdicts, writeVerdict))},
                       {"slips", jsonList(report.slips, writeSlip)},
                       {"sources", writeTextMap(report.sources)}});
}

} // namespace

Gradebook readGradebook(JsonNode& root) {
    Gradebook book{{readTexts(root["sheets"]), readTexts(root["submissions"]), root["model"].text(),
                    root["calls"].text(), readTextMap(root["names"]), readTextMap(root["variants"])}};
    book.scale = root["scale"].integer(1, maxScale, book.scale);
    for (JsonNode& item : entriesOf(root["items"]))
        book.items << GradedItem{item.required("function").text(), item["label"].text(),
                                 item["weight"].fraction(0, maxWeight, 1), item["open"].flag(false)};
    for (JsonNode& student : root["students"].items(2 * maxStudents, Message::tr("students")))
        book.students << readStudent(student);
    book.unknown = root.unknownFields();
    return book;
}

QCborMap writeGradebook(const Gradebook& book) {
    const auto writeItem = [](const GradedItem& item) {
        return jsonRecord({{"function", item.function},
                           {"label", item.label},
                           {"weight", jsonNumber(item.weight)},
                           {"open", onlyIf(item.isOpen, true)}});
    };
    const ClassSetup& setup = book.setup;
    return jsonRecord({{"version", 2},
                       {"sheets", QCborArray::fromStringList(setup.sheets)},
                       {"submissions", QCborArray::fromStringList(setup.paths)},
                       {"model", unlessBlank(setup.model)},
                       {"calls", unlessBlank(setup.calls)},
                       {"names", writeTextMap(setup.names)},
                       {"scale", book.scale},
                       {"items", oneALine(jsonList(book.items, writeItem))},
                       {"students", oneALine(jsonList(book.students, writeStudent))},
                       {"variants", writeTextMap(setup.variants)}},
                      book.unknown);
}

} // namespace playbench::classroom
