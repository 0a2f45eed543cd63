#pragma once

#include "core/common/cell.h"
#include "ui/common/widgets/control.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

/// Controls that hold a value. A callback runs for the user's changes, but not for those made through
/// showValue.
namespace playbench {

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
void showValue(QComboBox* box, const QStringList& wholeItems, int index);
void showValue(QLineEdit* edit, const QString& text);

} // namespace playbench
