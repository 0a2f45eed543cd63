#pragma once

#include "core/common/cell.h"
#include "ui/common/theme.h"
#include "ui/common/ui_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <functional>

/// Makers of the usual controls. Each takes an object name, by which tests find it, and gives the control an
/// accessible name. A callback runs for the user's changes, but not for those made through showValue.
namespace playbench {

using Callback = std::function<void()>;

/// Always plain text. `role` picks a look from the style sheet: "quiet", "heading", "good" and so on.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QLabel* makeWrappedLabel(const QString& text = {}, const char* role = "");
void setRole(QWidget* widget, const char* role);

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

QSpinBox* makeSpinBox(const QString& name, const QString& label, int least, int most,
                      const std::function<void(int)>& onChange);
QCheckBox* makeCheckBox(const QString& name, const QString& text, const std::function<void(bool)>& onChange);
QComboBox* makeComboBox(const QString& name, const QString& label, const QStringList& items,
                        const std::function<void(int)>& onChange);
/// Calls back when editing ends with the text changed.
QLineEdit* makeLineEdit(const QString& name, const QString& label,
                        const std::function<void(const QString&)>& onChange);
/// Suggests the names that hold what is typed.
QCompleter* makeCompleter(const QStringList& names, QObject* parent);
QStringList labelsOf(const Tokens& tokens);

void showValue(QSpinBox* box, int value);
void showValue(QCheckBox* box, bool value);
void showValue(QComboBox* box, int index);
void showValue(QComboBox* box, const QStringList& items, int index);
void showValue(QLineEdit* edit, const QString& text);

/// A null item is a stretch.
QWidget* makeRow(std::initializer_list<QWidget*> items);
QWidget* makeColumn(std::initializer_list<QWidget*> items);
/// Each field beside its accessible name.
QWidget* makeForm(std::initializer_list<QWidget*> fields);
/// Gives the fields of all the forms inside `panel` one left edge.
void alignForms(const QWidget& panel);
/// Scrolls up and down when there is no room.
QWidget* makeScrolling(QWidget* content);
/// For rare options: a heading that shows `content` when clicked.
QWidget* makeFolded(const QString& name, const QString& title, QWidget* content);
/// A window of its own beside the page, whose edits apply at once. It has only a Close button.
QDialog* makeToolWindow(QWidget* parent, const QString& title, QWidget* content, QSize size);
/// Shows a tool window, which is only built when it is first wanted. It opens over the middle of `parent`.
Callback lazyToolWindow(QWidget* parent, const QString& title, QSize size,
                        const std::function<QWidget*()>& makeContent);

} // namespace playbench
