#include "ui/maze/panels/board_dialogs.h"

#include "core/maze/model/edits.h"
#include "core/maze/model/generators.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/visibility.h"
#include "ui/maze/stage/board_editor.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QRandomGenerator>

namespace playbench::maze {
namespace {

QSpinBox* makeNumber(const QString& name, const QString& label, int least, int most, int value) {
    QSpinBox* box = makeSpinBox(name, label, least, most, [](int) {});
    box->setValue(value);
    return box;
}

/// Each button's id is its alignment.
QWidget* makeAnchors(QButtonGroup& group) {
    const QStringList names{Ui::tr("Top left"),    Ui::tr("Top"),    Ui::tr("Top right"),
                            Ui::tr("Left"),        Ui::tr("Centre"), Ui::tr("Right"),
                            Ui::tr("Bottom left"), Ui::tr("Bottom"), Ui::tr("Bottom right")};
    auto* panel = new QWidget;
    panel->setAccessibleName(Ui::tr("Keep in place"));
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int index = 0; index < names.size(); ++index) {
        QPushButton* button =
            makeButton("anchor" + QString::number(index), QString("↖↑↗←•→↙↓↘").mid(index, 1), {}, [] {});
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setCheckable(true);
        button->setChecked(index == 0);
        group.addButton(button, std::array{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom}[index / 3] |
                                    std::array{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight}[index % 3]);
        grid->addWidget(button, index / 3, index % 3);
    }
    return panel;
}

} // namespace

QWidget* makeResizer(Document<Scenario>& document, NoticeBar& notice) {
    QSpinBox* rows = makeNumber("resizeRows", Ui::tr("Rows"), 1, maxSide, document.scenario().grid.rows());
    QSpinBox* columns =
        makeNumber("resizeColumns", Ui::tr("Columns"), 1, maxSide, document.scenario().grid.columns());
    document.follow(rows, [=, &document] {
        showValue(rows, document.scenario().grid.rows());
        showValue(columns, document.scenario().grid.columns());
    });
    onVisibilityChanged(rows, rows, [rows](bool isShown) {
        if (!isShown)
            return;
        rows->setFocus();
        rows->selectAll();
    });
    auto* anchors = new QButtonGroup(rows);
    QPushButton* apply = makeButton("resize", Ui::tr("Resize"), {}, [=, &document, &notice] {
        const qsizetype before = countPieces(document.scenario());
        document.commit(resized(document.scenario(), rows->value(), columns->value(),
                                Qt::Alignment::fromInt(anchors->checkedId())),
                        Ui::tr("Resize"));
        if (countPieces(document.scenario()) < before)
            notice.refuse(
                Ui::tr("Bomberman, the exit or a bomb was in the part cut off. Undo brings it back."));
        rows->window()->close();
    });
    apply->setDefault(true);
    apply->setProperty("role", "primary");
    return makeColumn({makeForm({rows, columns, makeAnchors(*anchors)}), nullptr, apply});
}

QWidget* makeGenerator(Document<Scenario>& document, NoticeBar& notice) {
    QSpinBox* density = makeNumber("density", Ui::tr("Bricks"), 0, 100, 50);
    density->setSuffix("%");
    QComboBox* style =
        makeComboBox("style", Ui::tr("Level"), {Ui::tr("Pillared arena"), Ui::tr("Perfect maze")},
                     [density](int index) { density->setEnabled(index == 0); });
    QSpinBox* rows = makeNumber("generateRows", Ui::tr("Rows"), minGeneratedSide, maxSide, 13);
    QSpinBox* columns = makeNumber("generateColumns", Ui::tr("Columns"), minGeneratedSide, maxSide, 15);
    QSpinBox* seed = makeNumber("generateSeed", Ui::tr("Seed"), 0, 999'999, 1);
    seed->setToolTip(Ui::tr("The same seed gives the same level."));
    const auto generate = [=, &document, &notice] {
        Scenario base = document.scenario();
        base.grid = Grid(rows->value(), columns->value());
        const Result<Scenario> level = resultWithProgress(
            rows->window(), Ui::tr("Generating…"),
            [base, isArena = style->currentIndex() == 0, bricks = density->value(),
             number = seed->value()](const Cancelled&) -> Result<Scenario> {
                return isArena ? generateArena(base, bricks, number) : generateMaze(base, number);
            });
        if (!level)
            return notice.report(level.problems());
        document.commit(*level, Ui::tr("Generate a level"));
        if (!document.origin().path.isEmpty())
            notice.mention(
                Ui::tr("Saving puts this level in the place of the one in “%1”. Use Save as to keep both.")
                    .arg(document.origin().title));
    };
    QPushButton* apply = makeButton("generate", Ui::tr("Generate"), {}, generate);
    apply->setProperty("role", "primary");
    apply->setDefault(true);
    QPushButton* another = makeButton("generateAnother", Ui::tr("Another"), "dice", [=] {
        seed->setValue(QRandomGenerator::global()->bounded(seed->maximum()));
        generate();
    });
    return makeColumn({makeForm({style, rows, columns, density, seed}), nullptr, makeRow({apply, another})});
}

} // namespace playbench::maze
