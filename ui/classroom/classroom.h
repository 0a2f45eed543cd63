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
    [[nodiscard]] bool showsCheck() const;
    /// The check's while one is in view, and otherwise the answer with its steps.
    [[nodiscard]] TableSources tables() const;
    void present();

signals:
    void itemChanged();
    /// Of the open scenario. A time of -1 leaves the stage as it usually is.
    void spotlit(const playbench::classroom::Spotlight& spotlight);
    /// Of a call that brings its own.
    void pictured(const playbench::Picture& picture);
    void exampleWanted(const QString& name);
    /// The user has chosen an item or started a check, so it should come into view.
    void wanted();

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
