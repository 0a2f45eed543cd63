#include "ui/common/stage/playback_bar.h"

#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/visibility.h"

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace playbench {
namespace {

class JumpingSlider : public QSlider {
public:
    JumpingSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        // Once the handle is under the pointer, the same press starts dragging it.
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        if (event->button() == Qt::LeftButton)
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2,
                                                     width() - handle));
        QSlider::mousePressEvent(event);
    }
};

/// Slider positions for each step: fine enough to scrub within one, and few enough to fit an int.
double positionsPerStep(const Playback& playback) {
    return playback.length() < 1'000'000 ? 20 : 1;
}

/// Room for either word, so that the slider beside it keeps still.
int playButtonWidth(const QPushButton& button) {
    constexpr int padding = 28;
    const QFontMetrics metrics = button.fontMetrics();
    return std::max(metrics.horizontalAdvance(Ui::tr("Replay")), metrics.horizontalAdvance(Ui::tr("Pause"))) +
           button.iconSize().width() + padding;
}

} // namespace

QSlider* makeSlider(const QString& name, const QString& label) {
    auto* slider = new JumpingSlider;
    slider->setObjectName(name);
    slider->setAccessibleName(label);
    slider->setMinimumWidth(50);
    return slider;
}

QWidget* makePlaybackBar(Playback& playback, const std::function<QString(double)>& describe) {
    QPushButton* play = makeButton("play", {}, {}, [&playback] { playback.toggle(); });

    play->setFixedWidth(playButtonWidth(*play));
    QSlider* slider = makeSlider("scrubber", Ui::tr("Time"));
    QLabel* label = makeLabel({}, "quiet");
    label->setObjectName("playbackTime");
    label->setContentsMargins(6, 0, 14, 0);
    QWidget* bar = makeRow(
        {makeIconButton("rewind", Ui::tr("Back to the start"), "rewind", [&playback] { playback.rewind(); }),
         makeIconButton("stepBack", Ui::tr("Step back"), "step-back", [&playback] { playback.step(-1); }),
         play,
         makeIconButton("stepForward", Ui::tr("Step forward"), "step-forward",
                        [&playback] { playback.step(1); }),
         slider, label});
    bar->setObjectName("transport");
    bar->layout()->setSpacing(2);

    const auto showTime = [=, &playback] {
        const QSignalBlocker blocker(slider);
        slider->setValue(qRound(playback.time() * positionsPerStep(playback)));
        label->setText(describe(playback.time()));
        // The label only grows, or the slider would shift under the pointer.
        label->setMinimumWidth(std::max(label->minimumWidth(), label->sizeHint().width()));
    };
    const auto showState = [=, &playback] {
        const QSignalBlocker blocker(slider);
        const int positions = static_cast<int>(positionsPerStep(playback));
        slider->setMaximum(static_cast<int>(playback.length()) * positions);
        slider->setSingleStep(positions);
        slider->setPageStep(10 * positions);
        play->setText(playback.isPlaying() ? Ui::tr("Pause") : Ui::tr("Replay"));
        play->setIcon(lineIcon(playback.isPlaying() ? "pause" : "play"));
        bar->setEnabled(playback.length() > 0);
        showTime();
    };
    QObject::connect(&playback, &Playback::timeChanged, bar, showTime);
    QObject::connect(&playback, &Playback::stateChanged, bar, showState);
    QObject::connect(slider, &QSlider::valueChanged, &playback, [&playback](int position) {
        playback.pause();
        playback.seek(position / positionsPerStep(playback));
    });
    onVisibilityChanged(bar, &playback, [&playback](bool isShown) { playback.setInView(isShown); });
    showState();
    return bar;
}

} // namespace playbench
