#pragma once

#include <QBoxLayout>
#include <QFormLayout>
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
/// For rare options: a heading that shows `content` when clicked.
QWidget* makeFolded(const QString& name, const QString& title, QWidget* content);

} // namespace playbench
