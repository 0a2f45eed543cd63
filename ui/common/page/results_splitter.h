#pragma once

#include <QSplitter>
#include <QVariantMap>

namespace playbench {

class ResultsPanel;

/// Divides a page between the stage and the results. Beside the stage, a table takes only the width that it
/// needs, up to its share, unless the user has dragged it to another.
class ResultsSplitter : public QSplitter {
public:
    ResultsSplitter(Qt::Orientation orientation, QWidget* stage, ResultsPanel& results, int resultsPercent);

    /// Makes results that sit below the stage tall enough to work in.
    void makeRoomForResults();
    /// Lets the table of this name take all the width that the stage can spare. Empty for none.
    void favour(const QString& table);

    /// Shows another panel in the results' place. Null brings them back.
    void cover(QWidget* panel);

    /// The shares that the user has chosen.
    [[nodiscard]] const QVariantMap& choices() const { return chosenShares_; }
    void setChoices(const QVariantMap& choices);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString currentKey() const;
    /// Below the stage all tables share one height, and beside it each has its own width.
    [[nodiscard]] QString keyOf(const QString& table) const;
    [[nodiscard]] int room() const;
    [[nodiscard]] int extentFor(const QString& table) const;
    void arrange();

    ResultsPanel& results_;
    QWidget* cover_ = nullptr;
    int percent_;
    int leastHeight_ = 0;
    QString favoured_;
    QVariantMap chosenShares_;
};

} // namespace playbench
