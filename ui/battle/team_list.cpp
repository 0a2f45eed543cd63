#include "ui/battle/team_list.h"

#include "core/battle/pokemon.h"
#include "core/battle/showdown.h"
#include "ui/battle/creature_art.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>

namespace playbench::battle {
namespace {

void showTeam(QListWidget& list, const Team& team, Rules rules) {
    const int rowHeight = std::max(27, list.fontMetrics().height() + 6);
    while (list.count() > team.size())
        delete list.takeItem(list.count() - 1);
    for (int member = 0; member < team.size(); ++member) {
        QListWidgetItem* item = member < list.count() ? list.item(member) : new QListWidgetItem(&list);
        const Species* species = speciesOf(team[member]);
        item->setText(team[member].name() + "   " + Ui::tr("Lv %1").arg(team[member].level));
        item->setIcon(creatureIcon(species ? species->number : 0, typesOf(team[member], rules)[0]));
        item->setToolTip(Ui::tr("Click to edit"));
        item->setSizeHint({0, rowHeight});
    }
    list.setFixedHeight(static_cast<int>(team.size()) * rowHeight + 4);
}

void fillMenu(QMenu& menu, const SetupEditor& setup, Side side, int member,
              const std::function<void(int)>& openEditor) {
    const Team team = setup.scenario().teams[side];
    menu.addAction(lineIcon("add"), Ui::tr("Add a Pokémon"), &setup.document,
                   [=] {
                       setup.edit(Ui::tr("Add a Pokémon"), [&](Scenario& next) {
                           next.teams[side]
                               << makePokemon(**findSpecies("Pikachu"), team.last().level, next.rules);
                       });
                       openEditor(static_cast<int>(team.size()));
                   })
        ->setEnabled(team.size() < maxTeam);
    const auto addEdit = [&](const QString& text, bool isPossible, const std::function<void(Team&)>& change) {
        menu.addAction(plainCaption(text), &setup.document,
                       [=] { setup.edit(text, [&](Scenario& next) { change(next.teams[side]); }); })
            ->setEnabled(isPossible);
    };
    addEdit(Ui::tr("Lead with %1").arg(team[member].name()), member > 0,
            [member](Team& next) { next.move(member, 0); });
    addEdit(Ui::tr("Remove %1").arg(team[member].name()), team.size() > 1,
            [member](Team& next) { next.removeAt(member); });
    menu.addSeparator();
    menu.addAction(lineIcon("copy"), Ui::tr("Copy as Showdown text"), &setup.document,
                   [team] { QApplication::clipboard()->setText(formatTeam(team)); });
    menu.addAction(lineIcon("paste"), Ui::tr("Paste Showdown text"), &setup.document,
                   [setup, side] { setup.pasteTeam(side, QApplication::clipboard()->text()); });
}

} // namespace

QWidget* makeTeamList(const SetupEditor& setup, Side side, const std::function<void(int)>& openEditor) {
    const QString name = tokenOf(sideTokens(), side).id;
    const QString title = side == Player ? Ui::tr("Your team") : Ui::tr("Rival's team");
    auto* list = new QListWidget;
    list->setObjectName(name + "Team");
    list->setAccessibleName(title);
    list->setIconSize({26, 26});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        QObject::connect(list, signal, list, [=](QListWidgetItem* item) { openEditor(list->row(item)); });
    setup.document.follow(list,
                          [=] { showTeam(*list, setup.scenario().teams[side], setup.scenario().rules); });

    QToolButton* more = makeMenuButton(name + "Menu", Ui::tr("Change"), {}, [=](QMenu& menu) {
        fillMenu(menu, setup, side, std::max(0, list->currentRow()), openEditor);
    });
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(list, &QWidget::customContextMenuRequested, list,
                     [=](QPoint position) { more->menu()->popup(list->mapToGlobal(position)); });
    QWidget* panel = makeColumn({makeRow({makeLabel(title, "heading"), nullptr, more}), list});
    panel->layout()->setSpacing(0);
    return panel;
}

} // namespace playbench::battle
