#pragma once

#include "core/common/result.h"

#include <functional>

class QImage;
class QWidget;

/// File dialogs that start in the folder last used.
namespace playbench {

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters);

/// Empty when cancelled.
QString askFolder(QWidget* parent, const QString& title);

struct SaveChoice {
    QString path; ///< Empty when cancelled.
    int filter = 0;
};

/// A name typed without an ending gets the suggestion's, or that of the filter chosen.
SaveChoice askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QStringList& filters, bool confirmsOverwrite = true);

/// Asks where, and only then draws the image and writes it there. Returns the path.
Result<QString> exportPng(QWidget* parent, const QString& baseName, const std::function<QImage()>& draw);

} // namespace playbench
