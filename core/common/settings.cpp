#include "core/common/settings.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

namespace playbench {

int SettingsReader::integer(const QString& key, int least, int most, int fallback) {
    return static_cast<int>(wideInteger(key, least, most, fallback));
}

qint64 SettingsReader::wideInteger(const QString& key, qint64 least, qint64 most, qint64 fallback) {
    if (!has(key))
        return fallback;
    const std::optional<qint64> number = parseInteger(text(key));
    if (number && *number >= least && *number <= most)
        return *number;
    fail(key, notInRange(text(key), least, most));
    return fallback;
}

bool SettingsReader::flag(const QString& key, bool fallback) {
    const std::optional<bool> value = parseFlag(text(key));
    if (has(key) && !value)
        fail(key, notOneOf(text(key), {"true", "false"}));
    return value.value_or(fallback);
}

int SettingsReader::tokenIndex(const QString& key, const Tokens& tokens, int fallback) {
    const std::optional<int> index = findToken(tokens, text(key));
    if (has(key) && !index)
        fail(key, notOneOf(text(key), tokenIds(tokens)));
    return index.value_or(fallback);
}

void SettingsReader::fail(const QString& key, const Message& message) {
    report(key, {error("bad-setting", {}, message)});
}

void SettingsReader::report(const QString& key, const Problems& problems) {
    for (Problem problem : problems) {
        problem.where = Message::tr("Setting %1").with(key);
        problems_.push_back(problem);
    }
}

} // namespace playbench
