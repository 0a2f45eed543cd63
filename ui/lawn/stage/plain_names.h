#pragma once

#include <QString>

namespace playbench::lawn {

/// The text with each of the sheets' identifiers put in the user's words: "lilyPad(peaShooter(2))" becomes
/// "Repeater on a lily pad". The user's own plants and zombies keep their names.
QString plainNames(const QString& text);

} // namespace playbench::lawn
