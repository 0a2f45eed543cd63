#pragma once

#include "ui/common/page/page.h"

class QMimeData;

namespace playbench {

class MainWindow;

/// Whether the file still holds what was last read from it or written to it.
bool isAsLastSeen(const Origin& origin);

/// New, Open, Import and Save for every tab. Those that return a bool say whether they went through.
class FileActions : public QObject {
public:
    explicit FileActions(MainWindow& window);

    void startNew(Page& page);
    bool openExample(Page& page, const QString& name);
    /// Without asking about unsaved work.
    static void loadExample(Page& page, const QString& name, const Settings& settings = {});

    void askAndOpen();

    /// Opens each scenario file in its tab. The other paths are imported, together when they are of one kind.
    void open(const QStringList& paths);
    void import(const ImportRequest& request);
    /// Dropped or pasted files or text.
    void import(const QMimeData& data);

    /// Checks students' programs, and opens the class. `sheet` is the likeliest that they answer. With none,
    /// it returns false, and says nothing, if they answer no sheet.
    bool markClass(const QStringList& paths, const QString& sheet = {});

    bool save(Page& page);
    bool saveAs(Page& page);
    /// Asks what to do with unsaved work, if there is any.
    bool mayDiscard(Page& page);

    /// Puts the scenario in its tab, after asking about any unsaved work there.
    bool adopt(AnyScenario scenario, const Origin& origin);
    /// The same without asking, and as the start of the tab's history.
    void install(AnyScenario scenario, const Origin& origin);

    [[nodiscard]] bool isSaving() const { return isSaving_; }

private:
    void openScenario(const QString& path, const Input& input);

    bool restart(Page& page, AnyScenario scenario, const Origin& origin);
    /// Asks whether the what-if on screen is to be saved too. False to give up saving.
    bool settleWhatIf(Page& page, const QString& refusal);
    bool saveTo(Page& page, const QString& path);
    void fail(const Problems& problems);

    MainWindow& window_;
    bool isSaving_ = false;
};

} // namespace playbench
