#pragma once

#include "core/files/text.h"

#include <QJsonObject>
#include <QJsonValue>

#include <memory>

namespace playbench {

struct JsonLog;

/// A value in a JSON file, which knows its place. Asking for the wrong type or range logs an error and
/// returns the fallback, so a reader is straight-line code that checks problems() once at its end.
class JsonNode {
public:
    /// The file's top-level value, or its syntax error. Once `cancelled` says so, every list fails and is
    /// empty.
    static Result<JsonNode> parse(const TextFile& file, const Cancelled& cancelled = {});

    /// A field that may be absent. Asking for it marks it as known.
    JsonNode operator[](const QString& key);
    /// A field whose absence is an error.
    JsonNode required(const QString& key);
    /// Warns of the fields never asked for, and returns them so that a save can keep them.
    [[nodiscard]] QJsonObject unknownFields() const;

    /// Neither absent nor null.
    [[nodiscard]] bool exists() const { return !value_.isUndefined() && !value_.isNull(); }
    [[nodiscard]] const QJsonValue& value() const { return value_; }

    [[nodiscard]] int integer(int least, int most, int fallback) const;
    [[nodiscard]] qint64 wideInteger(qint64 least, qint64 most, qint64 fallback) const;
    /// A number with at most two decimals.
    [[nodiscard]] Fraction fraction(qint64 least, qint64 most, Fraction fallback) const;
    [[nodiscard]] bool flag(bool fallback) const;
    [[nodiscard]] QString text(const QString& fallback = {}) const;
    template <class Enum>
    [[nodiscard]] Enum choice(const Tokens& tokens, Enum fallback) const {
        return static_cast<Enum>(tokenIndex(tokens, static_cast<int>(fallback)));
    }
    /// A list's items. `what` names them, for the message when there are more than `most`.
    [[nodiscard]] std::vector<JsonNode> items(qsizetype most, const Message& what) const;
    /// The same for a list in which null means a gap. Elsewhere it is an error.
    [[nodiscard]] std::vector<JsonNode> itemsWithGaps(qsizetype most, const Message& what) const;
    /// An object's keys, in alphabetical order.
    [[nodiscard]] QStringList keys(qsizetype most, const Message& what) const;

    void fail(const QString& code, const Message& message) const;
    /// Logs problems as this node's, whatever place they name.
    void report(const Problems& problems) const;
    [[nodiscard]] bool hasFailed() const;
    /// Further errors would not be shown, so slow checks can be skipped.
    [[nodiscard]] bool hasEnoughErrors() const;
    /// For a loop over many items. It logs the cancellation as an error.
    [[nodiscard]] bool failIfCancelled() const;
    /// All that was logged for the whole file, each with its line and field.
    [[nodiscard]] Problems problems() const;

private:
    JsonNode(std::shared_ptr<JsonLog> log, QJsonValue value, QString path);
    [[nodiscard]] int tokenIndex(const Tokens& tokens, int fallback) const;
    [[nodiscard]] bool is(QJsonValue::Type type, const Message& expected) const;

    std::shared_ptr<JsonLog> log_;
    QJsonValue value_;
    QString path_;
    QStringList knownKeys_;
};

} // namespace playbench
