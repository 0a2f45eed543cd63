#pragma once

#include "core/common/result.h"

class QImage;
class QWidget;

/// File dialogs that start in the folder last used.
namespace playbench {

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters);

struct SaveChoice {
    QString path; ///< Empty when cancelled.
    int filter = 0;
};

/// A name typed without an ending gets the suggestion's.
SaveChoice askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QStringList& filters, bool confirmsOverwrite = true);

/// Asks where, and writes the image there. Returns why that failed, if it did.
Problems exportPng(QWidget* parent, const QString& baseName, const QImage& image);

} // namespace playbench
