#pragma once

#include <QDialog>
#include <functional>

namespace playbench {

/// Shows `content` over Apply and Cancel, and returns whether it was applied. While `check` gives a
/// complaint, Apply shows that instead of closing. The dialog owns `content`, so it must outlive the reading
/// of the answers.
bool ask(QDialog& dialog, const QString& title, QWidget* content, const std::function<QString()>& check = {});

} // namespace playbench
