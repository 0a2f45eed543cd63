#pragma once

#include "core/common/cancelled.h"
#include "core/common/settings.h"
#include "core/files/sheet.h"

#include <memory>

namespace playbench {

struct Preview;

/// The answers to an importer's questions, and the settings to override.
struct ImportOptions {
    QString kind; ///< Empty to recognise it from the content.
    Settings settings;
    ColumnChoices columns;
    QString format;     ///< One of the game's formats, by id. Empty to recognise it.
    QString encoding;   ///< Empty for Unicode. Of several inputs, it is for those that are not Unicode.
    QStringList sheets; ///< A workbook's, by name or number, or "*" for all. Empty for the likeliest.
    QMap<QString, QString> aliases;   ///< What each unknown name stands for.
    std::shared_ptr<Preview> preview; ///< If set, the importers say here how they read the input.
    /// Every loop whose length the input decides polls this. Once true, it must stay true.
    Cancelled cancelled;
};

} // namespace playbench
