#pragma once

#include "ui/classroom/picture.h"
#include "ui/common/document/derived.h"
#include "ui/common/document/document.h"
#include "ui/common/page/results_splitter.h"
#include "ui/common/tables/results_panel.h"
#include "ui/common/widgets/notice_bar.h"

class QMenu;
class QStackedWidget;
class QTabWidget;

namespace playbench {

class Classroom;

struct ImportRequest {
    Inputs inputs;
    ImportOptions options;
    bool isAddition = false; ///< The user has said so, by the button that they pressed.
};

/// One tab: a palette and the Exercise list on the left, the stage, and the results.
class Page : public QWidget {
    Q_OBJECT

public:
    ~Page() override;

    [[nodiscard]] DocumentBase& baseDocument() const { return *document_; }
    [[nodiscard]] ResultsPanel& results() const { return *results_; }
    [[nodiscard]] QTabWidget& sidebar() const { return *sidebar_; }
    [[nodiscard]] NoticeBar& notice() const { return *notice_; }
    [[nodiscard]] ResultsSplitter& splitter() const { return *splitter_; }

    /// These are for the Edit menu, and return false when the page has nothing of its own to do.
    virtual bool copy() { return false; }
    virtual bool cut() { return false; }
    virtual bool paste(const QString& /*text*/) { return false; }
    /// Brings into view what an import has just added.
    virtual void showAddition(const std::any& /*before*/) {}
    /// Entries of its own, under the examples.
    virtual void extendExamples(QMenu& /*menu*/) {}
    /// The keys that the stage handles itself, and what each does, for the list of shortcuts.
    [[nodiscard]] virtual QList<std::pair<QString, QString>> stageKeys() const { return {}; }

    [[nodiscard]] QString manualPage() const;
    /// These two turn the sidebar to what they need.
    void present();
    void openFilter();
    /// A check's tables while one is in view, and otherwise the results.
    [[nodiscard]] TableSource tableInView() const;
    [[nodiscard]] TableSources tablesToExport() const;

signals:
    void exampleWanted(const QString& name);
    /// Asks the window to start afresh with it.
    void scenarioRead(const playbench::AnyScenario& scenario, const playbench::Origin& origin);
    void exportRequested();
    /// For the status bar, such as the cell under the pointer.
    void statusChanged(const QString& text);
    /// Asks the window to import what the page fetched or was given.
    void importRequested(const playbench::ImportRequest& request);

protected:
    Page(std::unique_ptr<DocumentBase> document, const QStringList& firstTables);

    /// Call once, at the end of the constructor. The results go below the stage, or to its right.
    void assemble(const QString& hint, QWidget* palette, QWidget* stage, Qt::Orientation split,
                  int resultsPercent, QWidget* header = nullptr);

    /// Shows on the stage what a result row or a problem is about.
    virtual void showRow(const Table& /*table*/, qint64 /*row*/, const QString& /*column*/) {}
    virtual void showAnchor(const QList<int>& /*anchor*/) {}

    /// The stage is to leave out whatever is not about the sheet's item. Null for none.
    virtual void showItem(const classroom::Item* /*item*/) {}
    virtual void showSpotlight(const classroom::Spotlight& /*spotlight*/) {}
    /// For the calls that the stage cannot show, for Present and for the class kit.
    [[nodiscard]] virtual PicturePainter picturePainter() const { return {}; }

    /// What the page's controls choose and the scenario does not hold, as `--set` would give it. Call
    /// refreshTables when that changes.
    [[nodiscard]] virtual Settings tableSettings() const { return {}; }
    void refreshTables();

private:
    QWidget* makeSidebar(QWidget* palette);

    void makeClassroom();
    void followSidebar();

    std::unique_ptr<DocumentBase> document_;
    ResultsPanel* results_;
    QWidget* body_; ///< All but the sidebar.
    NoticeBar* notice_;
    QLabel* hint_ = nullptr;
    QString buildHint_;
    QStackedWidget* stages_ = nullptr;
    Classroom* classroom_ = nullptr; ///< Made when it is first wanted.
    QTabWidget* sidebar_ = nullptr;
    ResultsSplitter* splitter_ = nullptr;
    Derived<int> problemCount_;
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
    GamePage(const QString& kind, const QStringList& firstTables)
        : Page(std::make_unique<Document<Scenario>>(*findKind(kind)), firstTables) {}
};

} // namespace playbench
