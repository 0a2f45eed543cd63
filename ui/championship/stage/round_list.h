#pragma once

#include "ui/championship/stage/season_editing.h"

class QListWidget;

namespace playbench::championship {

/// The calendar, with buttons to add, move and remove a round.
class RoundList : public QWidget {
    Q_OBJECT

public:
    explicit RoundList(SeasonDocument& document);

    /// They move the selected round.
    QWidget* makeMoveButtons();
    void select(int round);

signals:
    /// The user clicked, added or moved it.
    void chosen(int round);
    /// After `chosen`.
    void added();

private:
    void refresh();
    void append();
    void swap(int direction);
    void remove();

    SeasonDocument& document_;
    QListWidget* list_;
};

} // namespace playbench::championship
