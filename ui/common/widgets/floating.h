#pragma once

#include <QWidget>

namespace playbench {

/// Makes `floater` a child that lies over `host`, outside its layout, so that showing it moves nothing. With
/// Qt::AlignJustify it takes the host's whole width. It keeps to the left of `rightLimit`, if there is one.
void floatOver(QWidget* host, QWidget* floater, Qt::Alignment alignment,
               const std::function<int()>& rightLimit = {});

} // namespace playbench
