#include "ui/maze/panels/tool_palette.h"

#include "ui/common/look/sprites.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/layouts.h"

namespace playbench::maze {
namespace {

struct Entry {
    QString name;
    QString text;
    QString picture; ///< A sprite if it has a slash, and otherwise a line icon.
    Qt::Key key;
    std::function<void()> choose;
    std::function<bool()> isChosen;
};

QWidget* makeEntries(BoardEditor& editor, QWidget& keyScope, const std::vector<Entry>& entries) {
    QWidget* row = makeRow({});
    row->layout()->setSpacing(1);
    for (const Entry& entry : entries) {
        const bool isSprite = entry.picture.contains('/');
        QAction* action = makeAction(&keyScope, entry.name, entry.text, isSprite ? QString() : entry.picture,
                                     entry.key, entry.choose);
        if (isSprite)
            action->setIcon(spriteIcon(entry.picture));
        action->setCheckable(true);
        action->setChecked(entry.isChosen());
        keyScope.addAction(action);
        QObject::connect(&editor, &BoardEditor::toolChanged, action,
                         [action, entry] { action->setChecked(entry.isChosen()); });
        QToolButton* button =
            makeToolButton(action, isSprite ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly);
        if (const int side = button->fontMetrics().height() * 5 / 2; isSprite)
            button->setIconSize({side, side});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        if (isSprite)
            button->setStyleSheet(QString("QToolButton { font-size: %1px; padding: 3px 0; }")
                                      .arg(qRound(button->fontInfo().pixelSize() * 0.9)));
        row->layout()->addWidget(button);
    }
    return row;
}

} // namespace

ToolPalette makeToolPalette(BoardEditor& editor, QWidget& keyScope) {
    const auto paintsTiles = [&editor] {
        return editor.tool() < Tool::Select && editor.tool() != Tool::Eraser;
    };
    const auto tile = [&](const QString& name, const QString& text, const QString& picture, Qt::Key key,
                          Tile value) {
        return Entry{name,
                     text,
                     picture,
                     key,
                     [&editor, value, paintsTiles] {
                         editor.setTile(value);
                         editor.setTool(paintsTiles() ? editor.tool() : Tool::Brush);
                     },
                     [&editor, value, paintsTiles] { return paintsTiles() && editor.tile() == value; }};
    };
    const auto tool = [&](const QString& name, const QString& text, const QString& picture, Qt::Key key,
                          Tool value) {
        return Entry{name,
                     text,
                     picture,
                     key,
                     [&editor, value] { editor.setTool(value); },
                     [&editor, value] { return editor.tool() == value; }};
    };
    QWidget* tools =
        makeEntries(editor, keyScope,
                    {tool("brush", Ui::tr("Brush"), "brush", Qt::Key_B, Tool::Brush),
                     tool("eraser", Ui::tr("Eraser"), "eraser", Qt::Key_E, Tool::Eraser),
                     tool("line", Ui::tr("Line"), "line", Qt::Key_L, Tool::Line),
                     tool("rectangle", Ui::tr("Rectangle"), "rectangle", Qt::Key_P, Tool::Rectangle),
                     tool("frame", Ui::tr("Hollow rectangle"), "frame", Qt::Key_O, Tool::Frame),
                     tool("fill", Ui::tr("Fill"), "fill", Qt::Key_F, Tool::Fill),
                     tool("select", Ui::tr("Select"), "select", Qt::Key_R, Tool::Select)});
    QWidget* pieces = makeColumn(
        {makeEntries(editor, keyScope,
                     {tile("brick", Ui::tr("Brick"), "maze/brick", Qt::Key_1, Tile::Brick),
                      tile("concrete", Ui::tr("Concrete"), "maze/concrete", Qt::Key_2, Tile::Concrete),
                      tile("floor", Ui::tr("Floor"), "maze/floor-a", Qt::Key_3, Tile::Empty)}),
         makeEntries(editor, keyScope,
                     {tool("start", Ui::tr("Bomberman"), "maze/hero", Qt::Key_4, Tool::Start),
                      tool("exit", Ui::tr("Exit"), "maze/exit", Qt::Key_5, Tool::Exit),
                      tool("bomb", Ui::tr("Bomb"), "maze/bomb", Qt::Key_6, Tool::Bomb)})});
    return {asTray(pieces), asTray(tools)};
}

} // namespace playbench::maze
