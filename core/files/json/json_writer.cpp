#include "core/files/json/json_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace playbench {
namespace {

constexpr QCborTag oneALineTag{0x706C6179};
/// A QCborMap searches all its keys at every insertion. So a record's unknown fields, which may be very many,
/// travel as one map under this key, and are only set among the others as they are written.
constexpr QCborSimpleType unknownFieldsKey = QCborSimpleType::Null;

QByteArray scalar(const QCborValue& value) {
    // Qt only writes whole documents, so the value travels in a list whose brackets are then cut off.
    const QByteArray list = QJsonDocument(QJsonArray{value.toJsonValue()}).toJson(QJsonDocument::Compact);
    // A byte order mark that was pasted into a name would be dropped on reading, unless it is escaped.
    return list.mid(1, list.size() - 2).replace("\xEF\xBB\xBF", "\\ufeff");
}

void write(QByteArray& out, const QCborValue& marked, int depth) {
    const bool spreads = marked.tag() == oneALineTag;
    const QCborValue value = marked.taggedValue(marked);
    if (!value.isMap() && !value.isArray()) {
        out += scalar(value);
        return;
    }
    const QByteArray padding = value.isMap() ? " " : "";
    const QByteArray closingGap = spreads ? '\n' + QByteArray(2LL * depth, ' ') : padding;
    const QByteArray openingGap = spreads ? closingGap + "  " : padding;
    bool isFirst = true;
    const auto writeItem = [&](const QByteArray& prefix, const QCborValue& item) {
        out += (isFirst ? openingGap : spreads ? ',' + openingGap : ", ") + prefix;
        write(out, item, depth + (spreads ? 1 : 0));
        isFirst = false;
    };
    out += value.isMap() ? '{' : '[';
    for (const auto& [key, item] : value.toMap()) {
        if (!key.isSimpleType(unknownFieldsKey)) {
            writeItem(scalar(key) + ": ", item);
            continue;
        }
        for (const auto& [name, unknown] : item.toMap())
            writeItem(scalar(name) + ": ", unknown);
    }
    for (const QCborValue item : value.toArray())
        writeItem({}, item);
    if (!isFirst)
        out += closingGap;
    out += value.isMap() ? '}' : ']';
}

} // namespace

QCborMap jsonRecord(std::initializer_list<JsonField> fields, const QJsonObject& unknown) {
    QCborMap record;
    for (const JsonField& field : fields)
        if (!field.value.isUndefined())
            record.insert(field.name, field.value);
    if (unknown.isEmpty())
        return record;
    QJsonObject others = unknown;
    for (const JsonField& field : fields)
        if (!field.value.isUndefined())
            others.remove(field.name);
    record.insert(QCborValue(unknownFieldsKey), QCborMap::fromJsonObject(others));
    return record;
}

QCborValue onlyIf(bool wanted, const QCborValue& value) {
    return wanted ? value : QCborValue();
}

QCborValue oneALine(const QCborValue& container) {
    return QCborValue(oneALineTag, container);
}

QCborValue jsonNumber(Fraction value) {
    return value.denominator() == 1 ? QCborValue(value.numerator())
                                    : QCborValue(boost::rational_cast<double>(value));
}

QByteArray formatJson(const QCborMap& document) {
    QByteArray out;
    write(out, oneALine(document), 0);
    return out + '\n';
}

} // namespace playbench
