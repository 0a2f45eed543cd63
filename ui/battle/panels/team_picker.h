#pragma once

#include <QStringList>

class QWidget;

namespace playbench::battle {

/// Shows the species by their pictures, starting on those `chosen`. Returns the ones picked, leader first:
/// from `least` to `most` of them, or none if the user cancels.
QStringList pickSpecies(QWidget* parent, const QStringList& chosen, int least, int most);

} // namespace playbench::battle
