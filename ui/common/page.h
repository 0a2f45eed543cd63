#pragma once

#include "ui/common/document.h"
#include "ui/common/notice_bar.h"
#include "ui/common/results_panel.h"

class QListWidget;
class QSplitter;
class QTabWidget;

namespace playbench {

/// One tab: a palette and the Exercise list on the left, the stage, and the results.
class Page : public QWidget {
    Q_OBJECT

public:
    ~Page() override;

    [[nodiscard]] DocumentBase& baseDocument() const { return *document_; }
    [[nodiscard]] ResultsPanel& results() const { return *results_; }
    [[nodiscard]] QTabWidget& sidebar() const { return *sidebar_; }
    [[nodiscard]] NoticeBar& notice() const { return *notice_; }

    /// Registers a part of the page to be brought in line with the document after every change, in this
    /// order.
    void onRefresh(std::function<void()> refresh) { refreshers_.push_back(std::move(refresh)); }
    /// How a job that the current change starts should treat the one before.
    [[nodiscard]] LatestJob::Running urgency() const;

    /// These are for the Edit menu, and return false when the page has nothing of its own to do.
    virtual bool copy() { return false; }
    virtual bool cut() { return false; }
    virtual bool paste(const QString& /*text*/) { return false; }
    /// A chance to add imported files to the open scenario, rather than have them replace it.
    virtual bool absorb(const Inputs& /*inputs*/) { return false; }

    /// The keys that the stage handles itself, and what each does, for the list of shortcuts.
    [[nodiscard]] virtual QList<std::pair<QString, QString>> stageKeys() const { return {}; }
    /// The document's title without its ending, for naming exports.
    [[nodiscard]] QString baseName() const;

    /// Shows an item's answer. Its example must have just been loaded.
    void present(const ExerciseItem& item);

    /// Empty when the user has had no say in the present layout.
    [[nodiscard]] QByteArray layoutState() const;
    void restoreLayout(const QByteArray& state);

signals:
    void exerciseChosen(const playbench::ExerciseItem& item);
    /// For the status bar, such as the cell under the pointer.
    void statusChanged(const QString& text);
    /// Asks the window to import what the page fetched or was given.
    void importRequested(const playbench::Inputs& inputs);

protected:
    Page(std::unique_ptr<DocumentBase> document, const QStringList& resultTabs);

    bool event(QEvent* event) override;

    /// Call once, at the end of the constructor. The results go below the stage, or to its right.
    void assemble(const QString& hint, QWidget* palette, QWidget* stage, Qt::Orientation split,
                  int resultsPercent, QWidget* header = nullptr);

    /// Shows on the stage what a result row or a problem is about.
    virtual void showRow(const QString& /*name*/, const Table& /*table*/, qint64 /*row*/) {}
    virtual void showAnchor(const QList<int>& /*anchor*/) {}

    /// The tables under the page's unsaved settings. Call refreshTables when those change.
    [[nodiscard]] virtual TableSources tableSources() const;
    void refreshTables();
    /// Makes results that sit below the stage tall enough to work in.
    void makeRoomForResults();
    /// Lends the results most of the stage's room, or gives it back.
    void favourResults(bool isFavoured);

private:
    QWidget* makeSidebar(QWidget* palette);
    void onChanged();

    std::unique_ptr<DocumentBase> document_;
    ResultsPanel* results_;
    NoticeBar* notice_;
    NoticeBar* answer_;
    QWidget* hint_ = nullptr;
    QTabWidget* sidebar_ = nullptr;
    QListWidget* exercise_ = nullptr;
    QSplitter* splitter_ = nullptr;
    std::vector<std::function<void()>> refreshers_;
    QList<int> sizesBeforeFavour_;
    bool wasShown_ = false;
    LatestJob problemsJob_;
    Problems problems_;
};

/// A page with typed access to its game's scenario.
template <class Scenario>
class GamePage : public Page {
public:
    [[nodiscard]] Document<Scenario>& document() const {
        return static_cast<Document<Scenario>&>(baseDocument());
    }
    [[nodiscard]] const Scenario& scenario() const { return document().scenario(); }

protected:
    GamePage(const QString& kind, const QStringList& resultTabs)
        : Page(std::make_unique<Document<Scenario>>(*findKind(kind)), resultTabs) {}
};

} // namespace playbench
