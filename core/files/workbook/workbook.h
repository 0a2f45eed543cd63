#pragma once

#include "core/files/sheet.h"
#include "core/files/zip.h"

#include <QRect>

namespace playbench {

struct Worksheet {
    QString name;
    SheetRows rows; ///< Those that are not blank.
    bool isHidden = false;
    Problems problems; ///< They only matter if this sheet is the one chosen.
};

using Workbook = std::vector<Worksheet>;

bool isXlsx(const Archive& archive);
Result<Workbook> readXlsx(const Archive& archive, const Cancelled& cancelled = {});
bool isOds(const Archive& archive);
Result<Workbook> readOds(const Archive& archive, const Cancelled& cancelled = {});

/// Collects the cells of a workbook's sheets, and keeps them within the limit. Rows and columns count from 0.
class WorkbookBuilder {
public:
    WorkbookBuilder(QString file, Cancelled cancelled)
        : file_(std::move(file)), cancelled_(std::move(cancelled)) {}

    void beginSheet(const QString& name, bool isHidden);
    /// Gives the text to a block of cells, such as a repeated one. Rows come in order.
    void set(qint64 row, qint64 column, const QString& text, qint64 rows = 1, qint64 columns = 1);
    /// Every cell of a merged block takes the value of its first.
    void merge(qint64 row, qint64 column, qint64 rows, qint64 columns);
    /// A formula that was saved without its value.
    void noteUncomputed(qint64 row, qint64 column);
    /// Reports XML that is not well formed.
    void reportDamage(const QString& path, const QString& cause);

    /// Being cancelled counts as failing.
    [[nodiscard]] bool hasFailed() const { return failure_ || isCancelled(cancelled_); }
    Result<Workbook> finish();

private:
    void endSheet();
    /// False, with the failure set, when the block is past a limit.
    bool hasRoomFor(qint64 row, qint64 column, qint64 rows, qint64 columns);

    QString file_;
    Cancelled cancelled_;
    Workbook sheets_;
    std::map<int, QStringList> cells_; ///< Of the sheet under way, by row.
    std::vector<QRect> merged_;
    qint64 cellsLeft_ = maxCells;
    std::optional<Problem> failure_;
};

/// A stored number as a person would type it: 0.1, and not 0.10000000000000001.
QString plainNumber(QStringView stored);
/// "24:00:15.500", or for a gap "+4.377".
QString durationText(qint64 milliseconds, bool isGap);

} // namespace playbench
