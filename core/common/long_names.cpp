#include "core/common/long_names.h"

#include <QSet>

namespace playbench {

void LongNames::check(const QString& text, const Message& place, qsizetype number, int limit) {
    if (text.size() > limit)
        found_.push_back({text, place.with(number), limit});
}

void LongNames::checkAliases(const QMap<QString, QString>& aliases) {
    const Message place = Message::tr("Aliases");
    for (auto alias = aliases.begin(); alias != aliases.end(); ++alias) {
        check(alias.key(), place);
        check(alias.value(), place);
    }
}

Problems LongNames::addedSince(const LongNames& before) const {
    QSet<QString> seen;
    for (const Found& old : before.found_)
        seen.insert(old.text);
    Problems problems;
    for (const auto& [text, place, limit] : found_) {
        if (hasEnoughErrors(problems))
            break;
        if (seen.contains(text))
            continue;
        seen.insert(text);
        problems.push_back(
            error("limit", {},
                  Message::tr("%1: “%2” is too long. It has %3 characters, and the limit is %4.")
                      .with(place, excerpt(text), text.size(), limit)));
    }
    return problems;
}

} // namespace playbench
