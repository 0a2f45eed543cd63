#include "core/files/json/json_reader.h"

#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/files/json/json_places.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace playbench {

struct JsonLog {
    TextFile file;
    Cancelled cancelled;
    Problems problems;
    QStringList paths; ///< One for each problem.
    int errors = 0;
};

namespace {

constexpr int mostErrors = 10;
constexpr int mostProblems = 200;

Message syntaxCause(QJsonParseError::ParseError fault) {
    switch (fault) {
    case QJsonParseError::UnterminatedObject: return Message::tr("a comma or a closing } is missing");
    case QJsonParseError::UnterminatedArray:
    case QJsonParseError::MissingValueSeparator: return Message::tr("a comma or a closing ] is missing");
    case QJsonParseError::MissingNameSeparator: return Message::tr("a colon is missing after a field's name");
    case QJsonParseError::MissingObject: return Message::tr("a comma is followed by nothing");
    case QJsonParseError::UnterminatedString: return Message::tr("a quotation mark is never closed");
    case QJsonParseError::GarbageAtEnd: return Message::tr("there is more text after the end");
    case QJsonParseError::DeepNesting: return Message::tr("it is nested too deeply");
    default: return Message::tr("a value is missing or misspelt");
    }
}

} // namespace

JsonNode::JsonNode(std::shared_ptr<JsonLog> log, QJsonValue value, QString path)
    : log_(std::move(log)), value_(std::move(value)), path_(std::move(path)) {}

Result<JsonNode> JsonNode::parse(const TextFile& file, const Cancelled& cancelled) {
    const QByteArray bytes = file.text.toUtf8();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
    if (fault.error != QJsonParseError::NoError)
        return error("json-syntax",
                     atLine(file.name, bytes.left(std::max(0, fault.offset - 1)).count('\n') + 1),
                     Message::tr("This is not valid JSON: %1.").with(syntaxCause(fault.error)));
    return JsonNode(std::make_shared<JsonLog>(JsonLog{file, cancelled}),
                    document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()), {});
}

bool JsonNode::is(QJsonValue::Type type, const Message& expected) const {
    if (exists() && value_.type() != type)
        fail("wrong-type", Message::tr("This must be %1.").with(expected));
    return value_.type() == type;
}

JsonNode JsonNode::operator[](const QString& key) {
    // Only the first question complains that this is no object.
    if (knownKeys_.isEmpty())
        std::ignore = is(QJsonValue::Object, Message::tr("an object, in { }"));
    knownKeys_ << key;
    return {log_, value_.toObject().value(key), fieldPath(path_, key)};
}

JsonNode JsonNode::required(const QString& key) {
    JsonNode field = (*this)[key];
    if (!field.exists() && (value_.isObject() || !exists()))
        fail("missing-field", Message::tr("The field “%1” is missing.").with(key));
    return field;
}

QJsonObject JsonNode::unknownFields() const {
    QJsonObject unknown;
    const QJsonObject object = value_.toObject();
    for (auto field = object.begin(); field != object.end() && !failIfCancelled(); ++field) {
        if (knownKeys_.contains(field.key()))
            continue;
        unknown.insert(field.key(), field.value());
        if (std::ssize(log_->problems) < mostProblems)
            JsonNode(log_, field.value(), fieldPath(path_, field.key()))
                .report({warning(
                    "unknown-field", {},
                    withLikelySuggestion(Message::tr("This field is unknown: it is kept, but has no effect."),
                                         field.key(), knownKeys_))});
    }
    return unknown;
}

int JsonNode::integer(int least, int most, int fallback) const {
    return static_cast<int>(wideInteger(least, most, fallback));
}

qint64 JsonNode::wideInteger(qint64 least, qint64 most, qint64 fallback) const {
    if (!is(QJsonValue::Double, Message::tr("a whole number")))
        return fallback;
    const double number = value_.toDouble();
    if (number == std::floor(number) && number >= static_cast<double>(least) &&
        number <= static_cast<double>(most))
        return static_cast<qint64>(number);
    fail("out-of-range", notInRange(QString::number(number, 'g', 15), least, most));
    return fallback;
}

Fraction JsonNode::fraction(qint64 least, qint64 most, Fraction fallback) const {
    if (!is(QJsonValue::Double, Message::tr("a number")))
        return fallback;
    const double number = value_.toDouble();
    if (number >= static_cast<double>(least) && number <= static_cast<double>(most) &&
        std::abs(number * 100 - std::round(number * 100)) < 1e-6)
        return {std::llround(number * 100), 100};
    fail("out-of-range", notInDecimalRange(QString::number(number, 'g', 15), least, most));
    return fallback;
}

bool JsonNode::flag(bool fallback) const {
    return is(QJsonValue::Bool, Message::tr("true or false")) ? value_.toBool() : fallback;
}

QString JsonNode::text(const QString& fallback) const {
    return is(QJsonValue::String, Message::tr("text, in quotation marks")) ? value_.toString() : fallback;
}

int JsonNode::tokenIndex(const Tokens& tokens, int fallback) const {
    const QString word = text();
    if (!value_.isString())
        return fallback;
    const std::optional<int> index = findToken(tokens, word);
    if (!index)
        fail("unknown-name", notOneOf(word, tokenIds(tokens)));
    return index.value_or(fallback);
}

std::vector<JsonNode> JsonNode::items(qsizetype most, const Message& what) const {
    std::vector<JsonNode> nodes = itemsWithGaps(most, what);
    for (const JsonNode& node : nodes)
        if (!node.exists())
            node.fail("wrong-type", Message::tr("This list cannot hold a null."));
    return nodes;
}

std::vector<JsonNode> JsonNode::itemsWithGaps(qsizetype most, const Message& what) const {
    std::vector<JsonNode> nodes;
    if (!is(QJsonValue::Array, Message::tr("a list, in [ ]")))
        return nodes;
    const QJsonArray array = value_.toArray();
    if (array.size() > most) {
        report({overLimit({}, what, most)});
        return nodes;
    }
    for (qsizetype index = 0; index < array.size(); ++index) {
        if (failIfCancelled())
            return {};
        nodes.push_back({log_, array[index], itemPath(path_, index)});
    }
    return nodes;
}

QStringList JsonNode::keys(qsizetype most, const Message& what) const {
    if (!is(QJsonValue::Object, Message::tr("an object, in { }")))
        return {};
    if (value_.toObject().size() <= most)
        return value_.toObject().keys();
    report({overLimit({}, what, most)});
    return {};
}

void JsonNode::fail(const QString& code, const Message& message) const {
    report({error(code, {}, message)});
}

void JsonNode::report(const Problems& problems) const {
    for (const Problem& problem : problems) {
        const bool isError = problem.severity == Severity::Error;
        if (isError ? ++log_->errors <= mostErrors : std::ssize(log_->problems) < mostProblems) {
            log_->problems.push_back(problem);
            log_->paths << path_;
        }
    }
}

bool JsonNode::hasFailed() const {
    return log_->errors > 0;
}

bool JsonNode::hasEnoughErrors() const {
    return log_->errors >= mostErrors;
}

bool JsonNode::failIfCancelled() const {
    if (!isCancelled(log_->cancelled))
        return false;
    report({readingCancelled()});
    return true;
}

Problems JsonNode::problems() const {
    const QString& file = log_->file.name;
    const JsonPlaces places = findPlaces(log_->file.text, log_->paths, log_->cancelled);
    const auto where = [&file](const QString& path, int line) {
        if (path.isEmpty())
            return Message::verbatim(file);
        return line > 0 ? Message::tr("%1, line %2, %3").with(file, line, excerpt(path))
                        : Message::tr("%1, %2").with(file, excerpt(path));
    };
    Problems problems = log_->problems;
    for (qsizetype index = 0; index < log_->paths.size(); ++index)
        problems[index].where = where(log_->paths[index], places.lines.value(log_->paths[index]));
    if (!places.repeatedPath.isEmpty())
        problems.push_back(error("duplicate-field", where(places.repeatedPath, places.repeatedLine),
                                 Message::tr("This field is given twice.")));
    return problems;
}

} // namespace playbench
