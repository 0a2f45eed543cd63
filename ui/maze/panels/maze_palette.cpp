#include "ui/maze/panels/maze_palette.h"

#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"
#include "ui/maze/panels/board_dialogs.h"
#include "ui/maze/panels/tool_palette.h"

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

/// One below `least` stands for no limit.
QSpinBox* makeLimit(Document<Scenario>& document, const QString& name, const QString& label, int least,
                    int most, std::optional<int> Scenario::* field) {
    QSpinBox* box = makeSpinBox(name, label, least - 1, most, [=, &document](int value) {
        document.edit(Ui::tr("Change “%1”").arg(label), [=](Scenario& next) {
            next.*field = value < least ? std::nullopt : std::optional(value);
        });
    });
    box->setSpecialValueText(Ui::tr("Any"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(box->fontMetrics().height() * 3);
    document.follow(box,
                    [=, &document] { showValue(box, (document.scenario().*field).value_or(least - 1)); });
    return box;
}

/// In view only while bombs are being placed, or are selected.
QWidget* makeBombTimer(BoardEditor& editor) {
    QLabel* heading = makeLabel(Ui::tr("Bombs"), "heading");
    QSpinBox* delay = makeSpinBox("delay", Ui::tr("At tick"), 0, maxDelay,
                                  [&editor](int ticks) { editor.setBombDelay(ticks); });
    delay->setToolTip(Ui::tr("When the bombs that you place go off. Click a bomb to change its own tick, or "
                             "select several to shift them together."));
    QSpinBox* range = makeSpinBox("bombRange", Ui::tr("Own range"), 0, maxRange, [&editor](int cells) {
        editor.setBombRange(cells == 0 ? std::nullopt : std::optional(cells));
    });
    range->setSpecialValueText(Ui::tr("None"));
    range->setToolTip(Ui::tr("In place of the level's range, for these bombs alone."));
    QWidget* panel = makeColumn({heading, makeForm({delay, range})});
    const auto show = [=, &editor] {
        const auto count = static_cast<int>(editor.selectedBombs().size());
        heading->setText(count == 0 ? Ui::tr("Bombs")
                                    : Message::tr("Bombs: %n selected", nullptr, count).translated());
        // Showing the same number again would wipe out one that is being typed.
        if (delay->value() != editor.bombDelay())
            showValue(delay, editor.bombDelay());
        if (range->value() != editor.bombRange().value_or(0))
            showValue(range, editor.bombRange().value_or(0));
        panel->setVisible(count > 0 || editor.tool() == Tool::Bomb);
    };
    for (const auto signal : {&BoardEditor::marksChanged, &BoardEditor::toolChanged})
        QObject::connect(&editor, signal, panel, show);
    panel->hide();
    return panel;
}

QWidget* makeApplyButton(LevelPage& page) {
    QPushButton* apply = makeButton("applyBombs", Ui::tr("Apply the blasts"), "bomb", [&page] {
        page.document().commit(afterBombs(page.scenario()), Ui::tr("Apply the blasts"));
        emit page.statusChanged(Ui::tr("The bombs are spent, and the bricks that they reached are gone."));
    });
    apply->setToolTip(Ui::tr("Make the board what the placed bombs leave of it."));
    page.document().follow(apply, [apply, &page] { apply->setEnabled(!page.scenario().bombs.isEmpty()); });
    return apply;
}

QWidget* makeFlipButtons(LevelPage& page, BoardEditor& editor) {
    const auto flip = [&](const QString& name, const QString& text, const QString& icon, Qt::Key key,
                          Qt::Orientation way) {
        QAction* action = makeAction(&page, name, text, icon, key, [&editor, way] { editor.flip(way); });
        page.addAction(action);
        return makeToolButton(action);
    };
    return makeRow(
        {flip("flipSideways", Ui::tr("Flip left and right"), "flip-horizontal", Qt::Key_X, Qt::Horizontal),
         flip("flipOver", Ui::tr("Flip top and bottom"), "flip-vertical", Qt::Key_Y, Qt::Vertical), nullptr});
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

} // namespace

QWidget* makeMazePalette(LevelPage& page, BoardEditor& editor) {
    Document<Scenario>& document = page.document();
    const ToolPalette palette = makeToolPalette(editor, page);
    QWidget* rules = makeForm(
        {makeRule(document, "range", Ui::tr("Range in cells"),
                  Ui::tr("How many cells a blast covers each way."), 1, maxRange, &Scenario::range),
         makeRule(document, "fuse", Ui::tr("Fuse in ticks"),
                  Ui::tr("The ticks that Bomberman has to get clear of his own bomb."), minFuse, maxFuse,
                  &Scenario::fuse),
         makeLimit(document, "bombsAllowed", Ui::tr("Bombs allowed"), 0, maxBombs, &Scenario::bombsAllowed),
         makeLimit(document, "ticksAllowed", Ui::tr("Ticks allowed"), 1, maxTicksAllowed,
                   &Scenario::ticksAllowed)});
    QWidget* tools = makeColumn(
        {palette.tools, makeFlipButtons(page, editor),
         makeButton("openGenerator", Ui::tr("Generate…"), "dice",
                    lazyToolWindow(
                        &page, Ui::tr("Generate a level"), {300, 240},
                        [&page] { return makeGenerator(page.document(), page.notice()); }, &page.results())),
         makeButton("openResizer", Ui::tr("Resize…"), "resize",
                    lazyToolWindow(
                        &page, Ui::tr("Resize the board"), {280, 240},
                        [&page] { return makeResizer(page.document(), page.notice()); }, &page.results())),
         makeForm({makeMarkerField(document, editor, true), makeMarkerField(document, editor, false)}),
         makeApplyButton(page)});
    return makeColumn({palette.pieces, makeBombTimer(editor), makeRulesAndTools(rules, tools)});
}

} // namespace playbench::maze
