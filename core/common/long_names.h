#pragma once

#include "core/common/result.h"

#include <QMap>

namespace playbench {

inline constexpr int maxNameLength = 200;
/// For text that may be a few sentences, such as a ruling's reason.
inline constexpr int maxRemarkLength = 1'000;

/// The texts in a scenario that are over their limit. Files from release 1.1, which had no limit, may hold
/// some. So they are no part of a game's validation: only an import or an edit that adds one is refused.
class LongNames {
public:
    /// `place` is such as "Driver %1", which `number` fills in.
    void check(const QString& text, const Message& place, qsizetype number = 0, int limit = maxNameLength);
    /// Both sides of each alias.
    void checkAliases(const QMap<QString, QString>& aliases);
    /// An error for each that `before` does not have, up to the first few.
    [[nodiscard]] Problems addedSince(const LongNames& before) const;

private:
    struct Found {
        QString text;
        Message place;
        int limit = 0;
    };
    std::vector<Found> found_;
};

} // namespace playbench
