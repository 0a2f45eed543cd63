#pragma once

#include "ui/classroom/picture.h"
#include "ui/common/document/derived.h"
#include "ui/common/document/document.h"
#include "ui/common/page/results_splitter.h"
#include "ui/common/tables/results_panel.h"
#include "ui/common/widgets/notice_bar.h"

class QMenu;
class QStackedWidget;
class QTabBar;

namespace playbench {

class Classroom;
class PageHeading;

struct ImportRequest {
    Inputs inputs;
    ImportOptions options;
    bool isAddition = false; ///< The user has said so, by the button that they pressed.
};

/// Build edits the scenario, with its answers live. Play hides the answers and takes no edits: what is tried
/// there goes to a scratch copy, except that a battle keeps the turns played. Exercise answers the course's
/// sheets.
enum class Mode { Build, Play, Exercise };

/// A table that a page offers, and a line on what it shows.
struct TableEntry {
    QString name;
    QString caption;
};

/// One tab. Its frame is the same for every game: the modes, the name and the verdict along the top; then the
/// side panel, the stage and the results.
class Page : public QWidget {
    Q_OBJECT

public:
    ~Page() override;

    [[nodiscard]] DocumentBase& baseDocument() const { return *document_; }
    [[nodiscard]] ResultsPanel& results() const { return *results_; }
    [[nodiscard]] NoticeBar& notice() const { return *notice_; }
    [[nodiscard]] ResultsSplitter& splitter() const { return *splitter_; }
    [[nodiscard]] Mode mode() const { return mode_; }
    void setMode(Mode mode);
    /// For what would change the scenario itself, such as an import.
    void leavePlay();
    /// Whether the screen shows changes that were only tried, and could be kept.
    [[nodiscard]] bool showsWhatIf() const;
    /// Makes them part of the scenario, as one undo step in Build.
    void keepWhatIf();

    /// These are for the Edit menu, and return false when the page has nothing of its own to do.
    virtual bool copy() { return false; }
    virtual bool cut() { return false; }
    virtual bool paste(const QString& /*text*/) { return false; }
    /// A chance to set up an imported scenario for the window, before it opens.
    virtual void prepareImport(std::any& /*imported*/) const {}
    /// Brings into view what an import has just added.
    virtual void showAddition(const std::any& /*before*/) {}
    /// The keys that the stage handles itself, and what each does, for the list of shortcuts.
    [[nodiscard]] virtual QList<std::pair<QString, QString>> stageKeys() const { return {}; }
    [[nodiscard]] QString manualPage() const;
    void present();

    /// What the Export menu copies or saves. The text is the name, the verdict and the table in view.
    [[nodiscard]] virtual QImage picture() const = 0;
    [[nodiscard]] virtual QString text() const;
    /// Entries for the game's own formats.
    virtual void extendExportMenu(QMenu& /*menu*/) {}
    /// Core's own table for what is in view, whatever its look. In Exercise it may be an answer or a check.
    [[nodiscard]] TableSource tableInView() const;
    /// Whether that is the table of the results panel, and so can also be exported as shown.
    [[nodiscard]] bool showsResults() const;
    /// Whether the screen has a table of an earlier moment than core's, which is of the end.
    [[nodiscard]] virtual bool showsThePast() const { return false; }
    /// A check's tables while one is in view; in Play, those that it shows; otherwise all of the game's.
    [[nodiscard]] TableSources tablesToExport() const;
    /// The start of an export's file name.
    [[nodiscard]] virtual QString exportName() const { return document_->baseName(); }

signals:
    void exampleWanted(const QString& name);
    /// Asks the window to start afresh with it.
    void scenarioRead(const playbench::AnyScenario& scenario, const playbench::Origin& origin);
    void exportRequested();
    /// Asks the window to mark the programs at `path`, likeliest as answers to `sheet`.
    void classWanted(const QString& path, const QString& sheet);
    /// For the status bar, such as the cell under the pointer.
    void statusChanged(const QString& text);
    /// Asks the window to import what the page fetched or was given.
    void importRequested(const playbench::ImportRequest& request);

protected:
    struct Parts {
        QWidget* side = nullptr; ///< For Build and Play. See showOnlyIn.
        QWidget* stage = nullptr;
        PicturePainter paint; ///< For the calls that the stage cannot show, Present and the class kit.
        Qt::Orientation split = Qt::Horizontal; ///< The results go to the right of the stage, or below it.
        QString playName;                       ///< Empty for "Play".
        bool hasModes = true;
    };

    explicit Page(std::unique_ptr<DocumentBase> document);
    /// Call once, at the end of the constructor.
    void assemble(const Parts& parts);
    /// Returns the widget, which is hidden in the other modes.
    QWidget* showOnlyIn(Mode mode, QWidget* widget);
    /// `role` is "good", "bad", "caution" or "strong". Exercise shows its item's question instead.
    void setVerdict(const QString& sentence, const char* role = "strong");
    /// Call when `tablesIn` or `tableSettings` would give something else, but the document has not changed.
    void refreshTables();

    /// Best first. The first three must not depend on the scenario, or their tabs would move.
    [[nodiscard]] virtual QList<TableEntry> tablesIn(Mode mode) const = 0;
    /// Tables that only the window has, such as a player's moves.
    [[nodiscard]] virtual TableSources ownTables() const { return {}; }
    /// What the page's controls choose and the scenario does not hold, as `--set` would give it.
    [[nodiscard]] virtual Settings tableSettings() const { return {}; }
    /// The results' share of the room, unless the user has dragged the divider.
    [[nodiscard]] virtual double resultsShare(QSize /*room*/) const { return 0.42; }
    /// The copy that Play works on. Empty if it needs none.
    [[nodiscard]] virtual std::any scratchCopy() const { return {}; }
    /// The scenario's own name, if it has one. Otherwise it goes by its origin.
    [[nodiscard]] virtual QString scenarioName() const { return {}; }
    /// `mode()` is different.
    virtual void followMode() {}
    /// Shows on the stage what a result row or a problem is about.
    virtual void showRow(const Table& /*table*/, qint64 /*row*/, const QString& /*column*/) {}
    virtual void showAnchor(const QList<int>& /*anchor*/) {}
    /// The stage is to leave out whatever is not about the sheet's item. Null for none.
    virtual void showItem(const classroom::Item* /*item*/) {}
    virtual void showSpotlight(const classroom::Spotlight& /*spotlight*/) {}

private:
    struct ProblemCount {
        int warnings = 0;
        int all = 0;
    };

    void connectParts();
    void makeClassroom();
    void showHeading();
    void showProblemCount(const ProblemCount& count);
    [[nodiscard]] TableSources coreTables() const;
    [[nodiscard]] ResultsPanel::Listing tablesListed() const;

    std::unique_ptr<DocumentBase> document_;
    Mode mode_ = Mode::Build;
    QTabBar* modes_;
    PageHeading* heading_;
    ResultsPanel* results_;
    QWidget* body_; ///< All but the modes and the side panel.
    NoticeBar* notice_;
    QStackedWidget* sides_ = nullptr;
    QStackedWidget* stages_ = nullptr;
    ResultsSplitter* splitter_ = nullptr;
    Classroom* classroom_ = nullptr; ///< Made when it is first wanted.
    PicturePainter paint_;
    QList<std::pair<Mode, QWidget*>> modeWidgets_;
    QMap<Mode, QString> lastTables_;
    QString verdict_;
    const char* verdictRole_ = "";
    bool hasProblems_ = false;
    bool hasCheck_ = false;
    bool isPlayWhatIf_ = false;
    Derived<ProblemCount> problemCount_;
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
    explicit GamePage(const QString& kind) : Page(std::make_unique<Document<Scenario>>(*findKind(kind))) {}
};

} // namespace playbench
