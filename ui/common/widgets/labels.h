#pragma once

#include <QLabel>

namespace playbench {

/// Always plain text. `role` picks a look from the style sheet: "quiet", "heading", "good" and so on.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QLabel* makeWrappedLabel(const QString& text = {}, const char* role = "");
void setRole(QWidget* widget, const char* role);

} // namespace playbench
