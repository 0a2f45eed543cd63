#pragma once

#include "core/classroom/gradebook/gradebook.h"
#include "ui/common/document/document.h"

class QToolButton;

namespace playbench {

/// Checks the class behind a progress dialog. Fails with no problems if the user gives up.
Result<classroom::Gradebook> checkClass(QWidget* parent, const classroom::Gradebook& book);

/// A new class. Where a sheet's tab, which `documentOf` gives, holds a scenario of the user's, it asks
/// whether that is the variant that was set.
Result<classroom::Gradebook> startClass(QWidget* parent, const QStringList& paths, const QStringList& sheets,
                                        const std::function<const DocumentBase&(const Kind&)>& documentOf);

/// No file dialog takes both a folder and a zip, so this asks which first.
QToolButton* makeSubmissionsButton(const QString& name, const QString& text,
                                   const std::function<void(const QString& path)>& use);

} // namespace playbench
