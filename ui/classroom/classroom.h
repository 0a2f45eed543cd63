#pragma once

#include "ui/classroom/lesson.h"
#include "ui/classroom/picture.h"

namespace playbench {

class AnswerPanel;
class CheckPanel;
class NoticeBar;

/// A tab's Exercise mode. It is the item's answer, and makes the panels that go with that.
class Classroom : public QWidget {
    Q_OBJECT

public:
    /// `orientation` is the way in which it has most room.
    Classroom(const DocumentBase& document, NoticeBar& notice, PicturePainter paint,
              Qt::Orientation orientation);

    /// The items, and the buttons for checking, presenting and handing out.
    QWidget* makeSidebar();
    [[nodiscard]] const classroom::Item& item() const { return lesson_.item(); }
    /// Why the answers differ from what Build shows. Empty if they do not.
    [[nodiscard]] QString caveat() const;
    /// The answer with its steps.
    [[nodiscard]] TableSource table() const;
    [[nodiscard]] CheckPanel& checkPanel() const { return *check_; }
    void present();

signals:
    void itemChanged();
    /// Of the open scenario. A time of -1 leaves the stage as it usually is.
    void spotlit(const playbench::classroom::Spotlight& spotlight);
    /// Of a call that brings its own.
    void pictured(const playbench::Picture& picture);
    void exampleWanted(const QString& name);
    void checkStarted();
    void classWanted(const QString& path, const QString& sheet);

private:
    void showSpotlight(const classroom::Spotlight& spotlight);
    void showReply(bool followsEdit);
    void checkProgram();
    void exportKit();

    NoticeBar& notice_;
    PicturePainter paint_;
    Lesson lesson_;

    AnswerPanel* answer_;
    CheckPanel* check_;
};

} // namespace playbench
