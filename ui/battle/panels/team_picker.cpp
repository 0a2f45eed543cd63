#include "ui/battle/panels/team_picker.h"

#include "core/battle/model/pokemon.h"
#include "core/files/data_file.h"
#include "ui/battle/stage/creature_art.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/question_dialog.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace playbench::battle {
namespace {

/// The much-played ones first, since a newcomer cannot tell which are any good.
QStringList speciesToOffer() {
    QStringList names;
    for (const DataRow& row : readDataFile("sets"))
        names << row["species"];
    for (const Species& species : allSpecies())
        names << species.name;
    names.removeDuplicates();
    return names;
}

QListWidget* makeGallery() {
    auto* gallery = named(new QListWidget, "gallery", Ui::tr("Species"));
    const int line = gallery->fontMetrics().height();
    gallery->setViewMode(QListView::IconMode);
    gallery->setMovement(QListView::Static);
    gallery->setResizeMode(QListView::Adjust);
    gallery->setSelectionMode(QAbstractItemView::MultiSelection);
    gallery->setIconSize(QSize(4, 4) * line);
    gallery->setGridSize({line * 6, line * 11 / 2});
    gallery->setUniformItemSizes(true);
    gallery->setMinimumSize(line * 44, line * 23);
    for (const QString& name : speciesToOffer()) {
        const Species& species = **findSpecies(name);
        auto* item =
            new QListWidgetItem(creatureIcon(species.number, species.types[0]), species.name, gallery);
        item->setSizeHint(gallery->gridSize() - QSize(4, 4));
        QStringList types;
        for (const Type type : species.types)
            if (type != Type::None)
                types << tokenOf(typeTokens(), type).label.translated();
        item->setToolTip(types.join(" · "));
    }
    return gallery;
}

} // namespace

QStringList pickSpecies(QWidget* parent, const QStringList& chosen, int least, int most) {
    QDialog dialog(parent);
    QListWidget* gallery = makeGallery();
    QLabel* team = makeWrappedLabel({}, "strong");
    // Qt keeps a selection in the order in which it was made.
    const auto picked = [gallery] {
        QStringList names;
        for (const QListWidgetItem* item : gallery->selectedItems())
            names << item->text();
        return names;
    };
    const QString wanted = least == most ? Ui::tr("Click %1 Pokémon. The first one leads.").arg(most)
                                         : Ui::tr("Click up to %1 Pokémon. The first one leads.").arg(most);
    team->setText(wanted);
    QObject::connect(gallery, &QListWidget::itemSelectionChanged, team,
                     [=] { team->setText(wanted + ' ' + picked().mid(0, maxTeam + 1).join(", ")); });
    for (const QString& name : chosen)
        for (QListWidgetItem* item : gallery->findItems(name, Qt::MatchExactly))
            item->setSelected(true);
    const auto complaint = [=] {
        return picked().size() < least || picked().size() > most ? wanted : QString();
    };
    return ask(dialog, Ui::tr("Your team"), makeColumn({team, gallery}), complaint) ? picked()
                                                                                    : QStringList();
}

} // namespace playbench::battle
