#include "ui/classroom/presentation.h"

#include "ui/classroom/value_view.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QScreen>

namespace playbench {
namespace {

/// The last few, so that the working builds up.
QString stepsBefore(const classroom::Answer& answer, qint64 step) {
    constexpr qint64 mostShown = 4;
    QStringList lines;
    for (qint64 earlier = std::max<qint64>(0, step - mostShown); earlier < step; ++earlier)
        lines << answer.steps.at(earlier).text.translated();
    return lines.join('\n');
}

class Presentation : public QDialog {
public:
    Presentation(QWidget* parent, Lesson& lesson, const PicturePainter& paint)
        : QDialog(parent, Qt::Window), lesson_(lesson), picture_(new PictureView(paint)),
          value_(new ValueView("presentedAnswer", Ui::tr("Answer"), 5)) {
        setObjectName("presentation");
        setWindowTitle(Ui::tr("Present"));
        setAttribute(Qt::WA_DeleteOnClose);
        value_->setFocusPolicy(Qt::NoFocus);
        value_->setStyleSheet("border: none; background: transparent;");
        const int unit = parent->screen()->geometry().height() / 36;
        QFont type = font();
        for (const auto& [label, name, size] : {std::tuple{question_, "presentedQuestion", 1.6},
                                                {step_, "presentedStep", 1.0},
                                                {call_, "presentedCall", 1.1}}) {
            type = label == call_ ? codeFont(type) : type;
            type.setPixelSize(qRound(unit * size));
            label->setFont(type);
            label->setObjectName(name);
        }
        step_->setAlignment(Qt::AlignTop);
        step_->setFixedHeight(step_->fontMetrics().height() * 2 + 4);
        layout_ = new QGridLayout(this);
        layout_->setSizeConstraint(QLayout::SetNoConstraint);
        layout_->setContentsMargins(unit, unit * 2 / 3, unit, unit / 3);
        layout_->addWidget(question_, 0, 0, 1, 2);
        layout_->addWidget(call_, 1, 0, 1, 2);
        layout_->addWidget(step_, 4, 0, 1, 2);
        layout_->addWidget(keys_, 5, 0, 1, 2);
        connect(&lesson, &Lesson::itemChanged, this, &Presentation::startOver);
        connect(&lesson, &Lesson::replied, this, &Presentation::startOver);
        startOver();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        switch (event->key()) {
        case Qt::Key_PageDown: return lesson_.choose(lesson_.index() + 1);
        case Qt::Key_PageUp: return lesson_.choose(lesson_.index() - 1);
        case Qt::Key_Return:
        case Qt::Key_Enter: return moveBy(std::numeric_limits<int>::max());
        case Qt::Key_Space:
        case Qt::Key_Right:
        case Qt::Key_Down: return moveBy(1);
        case Qt::Key_Backspace:
        case Qt::Key_Left:
        case Qt::Key_Up: return moveBy(-1);
        default: QDialog::keyPressEvent(event);
        }
    }

    void mousePressEvent(QMouseEvent*) override { moveBy(1); }

private:
    static constexpr qint64 asking = -1;

    /// A value of many lines goes beside the picture, and a short one below it.
    void startOver() {
        const std::optional<Reply>& reply = lesson_.reply();
        const bool isTall =
            reply && reply->answer &&
            (reply->answer->lines.size > 3 || classroom::firstLines(*reply->answer, 3).size() > 120);
        layout_->removeWidget(picture_);
        layout_->removeWidget(value_);
        layout_->addWidget(picture_, 2, 0, isTall ? 2 : 1, isTall ? 1 : 2);
        layout_->addWidget(value_, isTall ? 2 : 3, isTall ? 1 : 0, isTall ? 2 : 1, isTall ? 1 : 2);
        layout_->setColumnStretch(0, 3);
        layout_->setColumnStretch(1, 2);
        layout_->setRowStretch(2, 3);
        layout_->setRowStretch(3, 1);
        question_->setText(lesson_.item().function->item + ". " +
                           lesson_.item().function->question.translated());
        call_->setText(reply ? reply->call.left(300) : QString());
        place_ = asking;
        moveBy(0);
    }

    void moveBy(int steps) {
        const std::optional<Reply>& reply = lesson_.reply();
        const classroom::Answer* answer = reply && reply->answer ? &*reply->answer : nullptr;
        // A query may have a million solutions, each of them a step.
        constexpr qint64 mostSteps = 200;
        const qint64 end = answer ? std::min(answer->steps.size, mostSteps) : 0;
        place_ = answer ? std::clamp(place_ + steps, asking, end) : asking;
        keys_->setText(Ui::tr("Space takes a step, and Enter gives the answer.") + ' ' +
                       Ui::tr("Page Up and Page Down change the item. Esc leaves."));

        classroom::Step step;
        if (answer && place_ == asking) {
            step = {lesson_.item().function->rule, answer->question};
            value_->showText({});
        } else if (answer && place_ < end) {
            step = answer->steps.at(place_);
            value_->showProse(stepsBefore(*answer, place_));
        } else if (reply) {
            step = {lesson_.item().function->rule, answer ? answer->result : classroom::Spotlight()};
            value_->showReply(reply->answer);
        } else {
            value_->showText({});
        }
        step_->setText(step.text.translated());
        setRole(step_, place_ == asking || place_ == end ? "quiet" : "");
        picture_->setPicture(answer ? std::optional(pictureOf(*answer, step.spotlight, reply->scenario))
                                    : std::nullopt);
    }

    Lesson& lesson_;
    PictureView* picture_;
    ValueView* value_;
    QLabel* question_ = makeWrappedLabel({}, "strong");
    QLabel* call_ = makeWrappedLabel();
    QLabel* step_ = makeWrappedLabel();
    QLabel* keys_ = makeLabel({}, "quiet");
    QGridLayout* layout_ = nullptr;
    qint64 place_ = asking; ///< From 0 a step and, after the last, the answer.
};

} // namespace

void present(QWidget* parent, Lesson& lesson, const PicturePainter& paint) {
    auto* presentation = new Presentation(parent, lesson, paint);
    presentation->setModal(true);
    presentation->setGeometry(parent->screen()->geometry());
    presentation->showFullScreen();
}

} // namespace playbench
