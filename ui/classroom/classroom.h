#pragma once

#include "ui/classroom/lesson.h"
#include "ui/classroom/picture.h"

class QStackedLayout;

namespace playbench {

class AnswerPanel;
class CheckPanel;
class NoticeBar;

/// What a tab shows in place of its results while its sidebar is on Exercise: an item's answer, or a check.
class Classroom : public QWidget {
    Q_OBJECT

public:
    /// `orientation` is the way in which it has most room.
    Classroom(const DocumentBase& document, NoticeBar& notice, PicturePainter paint,
              Qt::Orientation orientation);

    /// The items, and the buttons for checking, presenting and handing out.
    QWidget* makeSidebar();
    [[nodiscard]] const classroom::Item& item() const { return lesson_.item(); }
    /// The check's, while one is in view.
    [[nodiscard]] TableSources tables() const;
    void present();

signals:
    void itemChanged();
    /// Of the open scenario. A time of -1 leaves the stage as it usually is.
    void spotlit(const playbench::classroom::Spotlight& spotlight);
    /// Of a call that brings its own.
    void pictured(const playbench::Picture& picture);
    void exampleWanted(const QString& name);
    void exportWanted();

private:
    void showSpotlight(const classroom::Spotlight& spotlight);
    void showReply(bool followsEdit);
    void showCase(const QString& call, const std::any& scenario);
    [[nodiscard]] const classroom::ExerciseSheet& sheetFor(const QStringList& paths) const;
    void check(const QStringList& paths);
    void exportKit();

    NoticeBar& notice_;
    PicturePainter paint_;
    Lesson lesson_;
    QStackedLayout* panels_;
    AnswerPanel* answer_;
    CheckPanel* check_;
};

} // namespace playbench
