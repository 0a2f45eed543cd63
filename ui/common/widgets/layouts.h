#pragma once

#include <QBoxLayout>
#include <QFormLayout>
#include <QToolButton>
#include <QWidget>

namespace playbench {

/// A null item is a stretch.
QWidget* makeRow(std::initializer_list<QWidget*> items);
QWidget* makeColumn(std::initializer_list<QWidget*> items);
/// Each field beside its accessible name.
QWidget* makeForm(std::initializer_list<QWidget*> fields);
/// Gives the fields of all the forms inside `panel` one left edge.
void alignForms(const QWidget& panel);
/// Scrolls up and down when there is no room.
QWidget* makeScrolling(QWidget* content);
/// For what is needed less often: a heading that shows `content` when clicked.
class Fold : public QWidget {
public:
    Fold(const QString& name, const QString& title, QWidget* content);
    void setOpen(bool isOpen);

private:
    QToolButton* heading_;
    QWidget* content_;
};

/// The foot of every side panel: its rules and its tools, both folded.
QWidget* makeRulesAndTools(QWidget* rules, QWidget* tools);

/// Buttons that are one set to choose from, such as cards or moves.
QWidget* asTray(QWidget* buttons);

} // namespace playbench
