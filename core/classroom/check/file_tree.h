#pragma once

#include "core/files/files.h"

namespace playbench::classroom {

inline constexpr int maxClassFiles = 50'000;
inline constexpr qint64 maxProgramBytes = 1'000'000;

/// Everything in a folder or a zip, with the zips inside it unpacked as folders of their own name. Each name
/// is a path such as "Ana/tp3/src/Library.hs", and an empty folder's ends in "/". A file on disk has a
/// `path`, and is not read yet. Links, hidden files and what build tools leave behind are passed over.
Result<Inputs> fileTreeAt(const QString& path);
/// The file with its bytes, unless it is larger than `mostBytes`.
Result<Input> withBytes(const Input& file, qint64 mostBytes);
bool isZipName(const QString& name);

} // namespace playbench::classroom
