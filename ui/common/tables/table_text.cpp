#include "ui/common/tables/table_text.h"

namespace playbench {

QString alignedText(const Table& table) {
    constexpr qint64 mostRows = 200;
    constexpr qsizetype mostPadding = 40;
    QList<QStringList> lines;
    if (table.hasHeader) {
        QStringList& titles = lines.emplaceBack();
        for (const Column& column : table.columns)
            titles << column.title.translated();
    }
    for (qint64 row = 0; row < std::min(table.rowCount, mostRows); ++row) {
        QStringList& line = lines.emplaceBack();
        for (const Cell& cell : table.row(row))
            line << displayText(cell).simplified();
    }
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        qsizetype width = 0;
        for (const QStringList& line : std::as_const(lines))
            width = std::max(width, std::min(line[column].size(), mostPadding));
        const bool isNumber = table.columns[column].type == ColumnType::Number;
        for (QStringList& line : lines)
            line[column] = isNumber ? line[column].rightJustified(width) : line[column].leftJustified(width);
    }
    QString text;
    for (const QStringList& line : std::as_const(lines)) {
        QString joined = line.join("  ");
        while (joined.endsWith(' '))
            joined.chop(1);
        text += joined + '\n';
    }
    if (const qint64 more = table.rowCount - mostRows; more > 0)
        text += Message::tr("And %1 more rows.").with(more).translated() + '\n';
    return text;
}

} // namespace playbench
