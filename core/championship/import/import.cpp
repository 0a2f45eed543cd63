#include "core/championship/import/import.h"

#include "core/championship/import/source.h"

namespace playbench::championship {

Likeness recognise(const TextFiles& files, const ImportOptions& options) {
    const SheetHeader header = findHeader(files.front(), detail::tidyFields(), options.columns);
    if (header.has("position") && header.has("driver"))
        return Likeness::Sure;
    return header.columns.size() >= 2 ? Likeness::Possible : Likeness::None;
}

Result<Scenario> importSeason(const TextFiles& files, const ImportOptions& options) {
    detail::Source source;
    for (const TextFile& file : files)
        detail::readTidy(file, options.columns, source);
    return detail::buildSeason(source, files.front().name, options.settings);
}

} // namespace playbench::championship
