#pragma once

#include "ui/common/widgets/control.h"

#include <QAction>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

/// Actions, buttons and menus.
namespace playbench {

QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QString& icon,
                    const QKeySequence& shortcut, const Callback& onTrigger);
QPushButton* makeButton(const QString& name, const QString& text, const QString& icon,
                        const Callback& onClick);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* makeIconButton(const QString& name, const QString& text, const QString& icon,
                            const Callback& onClick);
/// `fill` is called on an empty menu each time that it opens.
QMenu* makeLiveMenu(QWidget* parent, const QString& title, const std::function<void(QMenu&)>& fill);
QToolButton* makeMenuButton(const QString& name, const QString& text, const QString& icon,
                            const std::function<void(QMenu&)>& fill);

} // namespace playbench
