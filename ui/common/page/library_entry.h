#pragma once

#include "core/scenario/kinds.h"

namespace playbench {

class Page;

/// Something that the Library shows as a thumbnail.
struct LibraryEntry {
    QString id; ///< For tests.
    QString title;
    /// What the thumbnail shows. With none, or a failure, it shows `icon`.
    std::function<Result<AnyScenario>()> scenario;
    QString icon;
    std::function<void(Page& page)> open; ///< `page` is the tab of the entry's game.
};
using LibraryEntries = std::vector<LibraryEntry>;

} // namespace playbench
