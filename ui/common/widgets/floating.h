#pragma once

#include <QWidget>

namespace playbench {

/// Makes `floater` a child that lies over `host`, outside its layout, so that showing it moves nothing. With
/// Qt::AlignJustify it takes the host's whole width.
void floatOver(QWidget* host, QWidget* floater, Qt::Alignment alignment);

} // namespace playbench
