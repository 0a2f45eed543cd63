#pragma once

#include "ui/classroom/lesson.h"

#include <QWidget>

namespace playbench {

/// The rule, the call, the value and its steps.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    /// The steps go beside the rest, or below it.
    AnswerPanel(Lesson& lesson, Qt::Orientation orientation);

signals:
    void spotlit(const playbench::classroom::Spotlight& spotlight);
    void exampleWanted();
};

} // namespace playbench
