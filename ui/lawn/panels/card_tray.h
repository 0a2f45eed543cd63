#pragma once

#include "ui/lawn/stage/lawn_view.h"

namespace playbench::lawn {

/// The seed packets, or the zombies, to drag onto the garden.
class CardTray : public QWidget {
public:
    CardTray(const Document<Scenario>& document, LawnView& view, bool holdsZombies);

private:
    void refresh();

    const Document<Scenario>& document_;
    LawnView& view_;
    bool holdsZombies_;
    QStringList names_;
};

} // namespace playbench::lawn
