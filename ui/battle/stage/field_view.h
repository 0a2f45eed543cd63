#pragma once

#include "core/battle/rules/replay.h"
#include "ui/common/stage/playback.h"

#include <QWidget>

namespace playbench::battle {

/// The two creatures, their plates and the message line. Event n of the replay plays from time n to n + 1.
class FieldView : public QWidget {
public:
    /// Both must outlive the view.
    FieldView(const Replay& replay, const Playback& playback, bool takesChoices = true);

    /// These are as drawn at the playback's time.
    [[nodiscard]] double shownHp(Side side) const;
    [[nodiscard]] QString message() const;

    static double pace(const Event& event);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Moment;
    [[nodiscard]] Moment moment() const;
    [[nodiscard]] QRectF creatureBox(Side side) const;
    [[nodiscard]] QRectF fieldBox() const;
    void paintCreature(QPainter& painter, const Moment& now, Side side) const;
    void paintEffects(QPainter& painter, const Moment& now) const;
    void paintPlate(QPainter& painter, const Moment& now, Side side) const;

    const Replay& replay_;
    const Playback& playback_;
    bool takesChoices_;
};

} // namespace playbench::battle
