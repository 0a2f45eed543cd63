#include "core/files/preview.h"

namespace playbench {
namespace {

/// An import of a whole folder is checked by its first files.
constexpr size_t mostSources = 6;

void shortenCells(SheetRows& rows) {
    for (SheetRow& row : rows)
        for (QString& cell : row.cells)
            cell = shortened(cell);
}

bool wantsSource(const ImportOptions& options, const TextFile& file) {
    return options.preview && options.preview->sources.size() < mostSources &&
           std::ranges::count(options.preview->sources, file.name, &SourceView::file) == 0;
}

} // namespace

void showSheet(const ImportOptions& options, const TextFile& file, const SheetHeader& header,
               const SheetFields& fields, const std::optional<std::vector<int>>& resultColumns) {
    if (!wantsSource(options, file))
        return;
    SourceView view{file.name, header.row.cells, header.row.line > 0,
                    firstRows(file, header.separator, Preview::mostRows)};
    std::erase_if(view.rows, [&header](const SheetRow& row) { return row.line <= header.row.line; });
    if (!fields.empty())
        view.roles.emplace_back(ignoredKey, Message::tr("Ignore"));
    view.chosen.fill(ignoredKey, view.headers.size());
    if (resultColumns) {
        view.roles.emplace_back(resultsKey, Message::tr("A race"));
        for (const int column : *resultColumns)
            view.chosen[column] = resultsKey;
    }
    for (const SheetField& field : fields) {
        view.roles.emplace_back(field.name, field.label);
        if (header.has(field.name))
            view.chosen[header.columns[field.name]] = field.name;
    }
    shortenCells(view.rows);
    options.preview->sources.push_back(std::move(view));
}

void showLines(const ImportOptions& options, const TextFile& file) {
    if (!wantsSource(options, file))
        return;
    SourceView view{file.name};
    if (file.rows)
        view.rows = firstRows(file, {}, Preview::mostRows);
    int line = 0;
    for (const QStringView text : QStringView(file.text).left(file.rows ? 0 : 20'000).tokenize(u'\n'))
        if (++line; !text.trimmed().isEmpty() && std::ssize(view.rows) < Preview::mostRows)
            view.rows.push_back({line, {text.left(200).toString()}});
    shortenCells(view.rows);
    options.preview->sources.push_back(std::move(view));
}

void offer(const ImportOptions& options, const Question& question) {
    if (options.preview)
        options.preview->offers.push_back(question);
}

} // namespace playbench
