#pragma once

#include <QListView>

namespace playbench {

/// Has the list wrap its rows' text, and indent each by its `depthRole`.
void wrapRows(QListView* list);

inline constexpr int depthRole = Qt::UserRole;

} // namespace playbench
