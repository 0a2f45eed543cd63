#pragma once

#include <QFrame>

class QLabel;

namespace playbench {

/// How a try at a puzzle ended, over the stage, with the ways to go on.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    /// It keeps to the left of `rightLimit`, if there is one.
    explicit ResultCard(QWidget* stage, const std::function<int()>& rightLimit = {});

    /// No stars is a loss.
    void showResult(int stars, bool hasNext);

signals:
    void retryWanted();
    void replayWanted();
    void nextWanted();

private:
    QLabel* stars_;
    QWidget* next_;
};

} // namespace playbench
