#pragma once

#include "core/common/cell.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonObject>

namespace playbench {

// Scenarios are built as QCborMap because, unlike QJsonObject, it keeps fields in the order written.

struct JsonField {
    QString name;
    QCborValue value;
};

/// An object with `fields` in order, less the undefined ones, followed by the `unknown` ones that were read.
/// Only formatJson knows how to write those.
QCborMap jsonRecord(std::initializer_list<JsonField> fields, const QJsonObject& unknown = {});
/// `value`, or undefined so that jsonRecord leaves it out.
QCborValue onlyIf(bool wanted, const QCborValue& value);
/// Marks a list or object to be written with each item on a line of its own.
QCborValue oneALine(const QCborValue& container);
QCborValue jsonNumber(Fraction value);

template <class Enum>
QCborValue jsonToken(const Tokens& tokens, Enum value) {
    return QString(tokenOf(tokens, value).id);
}

template <class Items, class Convert>
QCborArray jsonList(const Items& items, Convert convert) {
    QCborArray list;
    for (const auto& item : items)
        list.append(convert(item));
    return list;
}

/// Indented UTF-8, with one top-level field a line.
QByteArray formatJson(const QCborMap& document);

} // namespace playbench
