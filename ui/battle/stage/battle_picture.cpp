#include "ui/battle/stage/battle_picture.h"

#include "ui/battle/stage/field_view.h"

#include <QPainter>

namespace playbench::battle {

void paintPicture(QPainter& painter, QSize size, const Picture& picture) {
    const Replay played = replay(std::any_cast<const Scenario&>(picture.spotlight.scenario));
    Playback playback([](qint64) { return 1.0; });
    playback.setLength(std::ssize(played.events));
    playback.seek(
        static_cast<double>(picture.spotlight.time < 0 ? playback.length() : picture.spotlight.time));
    FieldView view(played, playback, false);
    // The field needs room for its text, so a smaller picture is a larger one shrunk.
    const QSize shown = size.boundedTo({size.height() * 2, size.width() * 4 / 5});
    const double leastHeight = view.fontMetrics().height() * 22.0;
    const double scale = std::min(1.0, shown.height() / leastHeight);
    view.resize(shown / scale);
    painter.translate(QRect({}, size).center() - QRect({}, shown).center());
    painter.scale(scale, scale);
    view.render(&painter, {}, {}, {});
}

} // namespace playbench::battle
