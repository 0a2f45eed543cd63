#pragma once

#include "core/common/result.h"

#include <QMap>

namespace playbench {

/// Overrides by key, as `--set KEY=VALUE` gives them.
using Settings = QMap<QString, QString>;

/// Reads typed values from settings. An absent or bad one gives the fallback, and a bad one is logged.
class SettingsReader {
public:
    explicit SettingsReader(Settings settings) : settings_(std::move(settings)) {}

    [[nodiscard]] bool has(const QString& key) const { return settings_.contains(key); }
    [[nodiscard]] QString text(const QString& key) const { return settings_.value(key).trimmed(); }
    int integer(const QString& key, int least, int most, int fallback);
    qint64 wideInteger(const QString& key, qint64 least, qint64 most, qint64 fallback);
    bool flag(const QString& key, bool fallback);
    template <class Enum>
    Enum choice(const QString& key, const Tokens& tokens, Enum fallback) {
        return static_cast<Enum>(tokenIndex(key, tokens, static_cast<int>(fallback)));
    }

    void fail(const QString& key, const Message& message);
    /// Logs problems as the setting's, whatever place they name.
    void report(const QString& key, const Problems& problems);
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    int tokenIndex(const QString& key, const Tokens& tokens, int fallback);

    Settings settings_;
    Problems problems_;
};

} // namespace playbench
