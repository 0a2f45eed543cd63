#include "ui/championship/stage/round_list.h"

#include "core/championship/model/calendar.h"
#include "core/championship/model/sessions.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/layouts.h"

#include <QListWidget>

namespace playbench::championship {

RoundList::RoundList(SeasonDocument& document)
    : document_(document), list_(named(new QListWidget, "rounds", Ui::tr("Rounds"))) {
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    for (const auto signal : {&QListWidget::itemPressed, &QListWidget::itemActivated})
        connect(list_, signal, this, [this](QListWidgetItem* item) { emit chosen(list_->row(item)); });
    list_->setMinimumHeight(fontMetrics().height() * 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(list_);
    layout->addWidget(
        makeRow({makeButton("addRound", Ui::tr("Add a round"), "add", [this] { append(); }),
                 makeIconButton("removeRound", Ui::tr("Remove the round"), "trash", [this] { remove(); })}));
    QPushButton* whole = makeButton("wholeCalendar", Ui::tr("These are all the rounds"), {}, [this] {
        document_.edit(Ui::tr("These are all the rounds"),
                       [](Scenario& next) { next.isCalendarOpen = false; });
    });
    whole->setToolTip(Ui::tr("Until you say so, more rounds may follow, and nobody is named champion."));
    layout->insertWidget(1, whole);
    document.follow(this, [this, whole] {
        refresh();
        whole->setVisible(document_.scenario().isCalendarOpen && list_->count() > 0);
    });
}

QWidget* RoundList::makeMoveButtons() {
    return makeColumn({makeButton("roundUp", Ui::tr("Round earlier"), "up", [this] { swap(-1); }),
                       makeButton("roundDown", Ui::tr("Round later"), "down", [this] { swap(1); })});
}

void RoundList::select(int round) {
    list_->setCurrentRow(round);
}

void RoundList::refresh() {
    const QList<Round>& rounds = document_.scenario().rounds;
    while (list_->count() > rounds.size())
        delete list_->takeItem(list_->count() - 1);
    for (int round = 0; round < rounds.size(); ++round) {
        QListWidgetItem* item = round < list_->count() ? list_->item(round) : new QListWidgetItem(list_);
        QStringList notes;
        if (const int races = countSessions(rounds[round], SessionType::Race); races > 1)
            notes << Ui::tr("%1 races").arg(races);
        if (countSessions(rounds[round], SessionType::Sprint) > 0)
            notes << Ui::tr("sprint");
        if (!rounds[round].hasResults())
            notes << Ui::tr("to run");
        item->setText(QString::number(round + 1) + ". " + shortened(rounds[round].name) +
                      (notes.isEmpty() ? "" : "  (" + notes.join(", ") + ')'));
    }
}

void RoundList::append() {
    if (!document_.edit(Ui::tr("Add a round"), [](Scenario& next) {
            addUnplannedRound(next, unusedName(next.rounds, Ui::tr("Round %1")));
        }))
        return;
    emit chosen(static_cast<int>(document_.scenario().rounds.size()) - 1);
    emit added();
}

void RoundList::swap(int direction) {
    const int round = list_->currentRow();
    if (round < 0 || round + direction < 0 || round + direction >= document_.scenario().rounds.size())
        return;
    document_.edit(Ui::tr("Move a round"),
                   [=](Scenario& next) { next.rounds.swapItemsAt(round, round + direction); });
    emit chosen(round + direction);
}

void RoundList::remove() {
    if (const int round = list_->currentRow(); round >= 0)
        document_.edit(Ui::tr("Remove %1").arg(document_.scenario().rounds[round].name),
                       [round](Scenario& next) { removeRound(next, round); });
}

} // namespace playbench::championship
