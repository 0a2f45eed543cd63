#include "ui/common/puzzle/stars.h"

#include "core/puzzle/puzzle.h"

#include <QSettings>

namespace playbench {

QString starsText(int stars) {
    return QString(stars, u'★') + QString(mostStars - stars, u'☆');
}

int rememberedStars(const QString& key) {
    return std::clamp(QSettings().value("puzzleStars/" + key).toInt(), 0, mostStars);
}

void rememberStars(const QString& key, int stars) {
    if (stars > rememberedStars(key))
        QSettings().setValue("puzzleStars/" + key, stars);
}

} // namespace playbench
