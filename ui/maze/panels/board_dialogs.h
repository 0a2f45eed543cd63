#pragma once

#include "core/maze/model/scenario.h"
#include "ui/common/document/document.h"
#include "ui/common/widgets/notice_bar.h"

/// The contents of two tool windows, whose buttons each make one undo step.
namespace playbench::maze {

QWidget* makeResizer(Document<Scenario>& document, NoticeBar& notice);
QWidget* makeGenerator(Document<Scenario>& document, NoticeBar& notice);

} // namespace playbench::maze
