#include "core/scenario/pack.h"

#include "core/scenario/envelope.h"

#include <QJsonDocument>

namespace playbench {
namespace {

QJsonObject savedForm(const AnyScenario& scenario) {
    return QJsonDocument::fromJson(writeScenario(scenario)).object();
}

Result<AnyScenario> openFollowedBy(const QString& name, QJsonObject saved, const QJsonArray& next) {
    QJsonObject words = saved["puzzle"].toObject();
    words["next"] = next;
    saved["puzzle"] = words;
    return readScenario({.name = name, .text = QString::fromUtf8(QJsonDocument(saved).toJson())});
}

} // namespace

Result<AnyScenario> puzzleInPack(const QJsonArray& next, int index) {
    return openFollowedBy(Message::tr("The next puzzle").translated(), next[index].toObject(),
                          QJsonArray::fromVariantList(next.toVariantList().mid(index + 1)));
}

Result<AnyScenario> withPuzzleAdded(const Input& pack, const AnyScenario& puzzle) {
    const Result<AnyScenario> first = loadScenario({pack});
    if (!first)
        return first.problems();
    const QJsonObject saved = savedForm(*first);
    if (!saved["puzzle"].isObject())
        return error("not-a-puzzle", Message::verbatim(pack.name),
                     Message::tr("This file is neither a puzzle nor a pack."));
    return openFollowedBy(pack.name, saved, saved["puzzle"]["next"].toArray() << savedForm(puzzle));
}

} // namespace playbench
