#include "ui/maze/panels/maze_palette.h"

#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/page/scenario_export.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"
#include "ui/maze/panels/board_dialogs.h"
#include "ui/maze/panels/tool_palette.h"
#include "ui/maze/stage/board_export.h"

#include <QApplication>
#include <QClipboard>

namespace playbench::maze {
namespace {

using LevelPage = GamePage<Scenario>;

QSpinBox* makeRule(Document<Scenario>& document, const QString& name, const QString& label,
                   const QString& help, int least, int most, int Scenario::* field) {
    QSpinBox* box = makeSpinBox(name, label, least, most, [=, &document](int value) {
        document.edit(Ui::tr("Change “%1”").arg(label), [=](Scenario& next) { next.*field = value; });
    });
    box->setToolTip(help);
    document.follow(box, [=, &document] { showValue(box, document.scenario().*field); });
    return box;
}

QWidget* makeBombTools(LevelPage& page, BoardEditor& editor) {
    Document<Scenario>& document = page.document();
    QLabel* heading = makeLabel(Ui::tr("Bombs"), "heading");
    QSpinBox* delay = makeSpinBox("delay", Ui::tr("At tick"), 0, maxDelay,
                                  [&editor](int ticks) { editor.setBombDelay(ticks); });
    delay->setToolTip(Ui::tr("When the bombs that you place go off. Click a bomb to change its own tick, or "
                             "select several to shift them together."));
    QObject::connect(&editor, &BoardEditor::marksChanged, delay, [=, &editor] {
        const auto count = static_cast<int>(editor.selectedBombs().size());
        heading->setText(count == 0 ? Ui::tr("Bombs")
                                    : Message::tr("Bombs: %n selected", nullptr, count).translated());
        // Showing the same number again would wipe out one that is being typed.
        if (delay->value() != editor.bombDelay())
            showValue(delay, editor.bombDelay());
    });
    QPushButton* apply = makeButton("applyBombs", Ui::tr("Apply the blasts"), "bomb", [&page] {
        page.document().commit(afterBombs(page.scenario()), Ui::tr("Apply the blasts"));
        emit page.statusChanged(Ui::tr("The bombs are spent, and the bricks that they reached are gone."));
    });
    apply->setToolTip(Ui::tr("Make the board what the placed bombs leave of it."));
    document.follow(apply, [apply, &page] { apply->setEnabled(!page.scenario().bombs.isEmpty()); });
    return makeColumn(
        {heading,
         makeForm({delay,
                   makeRule(document, "range", Ui::tr("Range in cells"),
                            Ui::tr("How many cells a blast covers each way."), 1, maxRange, &Scenario::range),
                   makeRule(document, "fuse", Ui::tr("Fuse in steps"),
                            Ui::tr("The steps that Bomberman has to get clear of his own bomb."), minFuse,
                            maxFuse, &Scenario::fuse)}),
         apply});
}

QLineEdit* makeMarkerField(Document<Scenario>& document, BoardEditor& editor, bool isStart) {
    QLineEdit* field =
        makeLineEdit(isStart ? "typedStart" : "typedExit", isStart ? Ui::tr("Bomberman") : Ui::tr("Exit"),
                     [&editor, isStart](const QString& text) { editor.placeMarker(isStart, text); });
    field->setPlaceholderText(Ui::tr("row, column"));
    field->setToolTip(field->placeholderText());
    const auto show = [=, &document] {
        const std::optional<Position>& cell = isStart ? document.scenario().start : document.scenario().exit;
        showValue(field, cell ? QString("%1, %2").arg(cell->row).arg(cell->column) : QString());
    };
    document.follow(field, show);
    QObject::connect(field, &QLineEdit::editingFinished, field, show);
    return field;
}

QToolButton* makeShareButton(LevelPage& page, const BoardPanes& panes) {
    return makeMenuButton("share", Ui::tr("Copy or export"), "export", [&page, &panes](QMenu& menu) {
        menu.addAction(lineIcon("copy"), Ui::tr("Copy as a Python matrix"), &page, [&page] { page.copy(); });
        menu.addAction(lineIcon("paste"), Ui::tr("Paste a matrix"), &page, [&page] {
            if (const QString text = QApplication::clipboard()->text(); !page.paste(text))
                page.document().requestAddition(text);
        });
        addExportActions(menu, page);
        const auto addPng = [&](const QString& text, const std::function<QImage()>& draw) {
            menu.addAction(lineIcon("image"), text, &page, [&page, draw] {
                page.notice().report(exportPng(&page, page.document().baseName(), draw));
            });
        };
        addPng(Ui::tr("Export PNG…"), [&panes] { return imageOf(panes); });
        addPng(Ui::tr("Export a worksheet PNG, with no solution…"),
               [&page] { return worksheetImage(page.scenario()); });
    });
}

} // namespace

QWidget* makeMazePalette(LevelPage& page, BoardEditor& editor, const BoardPanes& panes) {
    Document<Scenario>& document = page.document();
    return makeColumn(
        {makeToolPalette(editor, page), makeBombTools(page, editor), makeLabel(Ui::tr("Level"), "heading"),
         makeButton("openGenerator", Ui::tr("Generate…"), "dice",
                    lazyToolWindow(
                        &page, Ui::tr("Generate a level"), {300, 240},
                        [&page] { return makeGenerator(page.document(), page.notice()); }, &page.results())),
         makeButton("openResizer", Ui::tr("Resize…"), "resize",
                    lazyToolWindow(
                        &page, Ui::tr("Resize the board"), {280, 240},
                        [&page] { return makeResizer(page.document(), page.notice()); }, &page.results())),
         makeShareButton(page, panes),
         makeFolded(
             "typeMarkers", Ui::tr("Start and exit by number"),
             makeForm({makeMarkerField(document, editor, true), makeMarkerField(document, editor, false)})),
         nullptr});
}

} // namespace playbench::maze
