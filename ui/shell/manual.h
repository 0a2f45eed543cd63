#pragma once

#include <QWidget>

namespace playbench {

/// The built-in manual, with its contents, search and Back. It opens on docs/PAGE.md.
QWidget* makeManual(const QString& page);

} // namespace playbench
