#pragma once

#include "core/scenario/kinds.h"
#include "ui/common/jobs/latest_job.h"
#include "ui/common/widgets/control.h"

#include <QUndoStack>

namespace playbench {

/// Commits that share a gesture, such as a drag or a stroke, make one undo step.
struct Gesture {
    quint64 id = 0;

    static Gesture begin();
};

/// Where a document came from.
struct Origin {
    QString title;
    QString path;             ///< Empty until it has a scenario file.
    bool isUnsaved = false;   ///< An import exists nowhere else, even before it is edited.
    QByteArray fingerprint;   ///< Of the file as it was last read or written.
    bool isRecovered = false; ///< It is somebody's work, though it has not been edited since.
};

/// A scenario at one point in a document's history.
struct DocumentState {
    AnyScenario scenario;
    Origin origin;
    quint64 version = 0;
    quint64 savedVersion = 0; ///< 0 when none of its versions is on disk.
    quint64 firstVersion = 0;

    [[nodiscard]] bool isModified() const { return version != savedVersion; }
    /// Whether losing it would lose what somebody did, rather than an example or an import.
    [[nodiscard]] bool holdsWork() const {
        return isModified() && (version != firstVersion || origin.isRecovered);
    }
};

/// A tab's scenario, with its history and its file.
class DocumentBase : public QObject {
    Q_OBJECT

public:
    explicit DocumentBase(const Kind& kind);
    ~DocumentBase() override;

    [[nodiscard]] const AnyScenario& current() const { return state_.scenario; }
    [[nodiscard]] const DocumentState& state() const { return state_; }
    [[nodiscard]] const Kind& kind() const { return *current().kind; }
    [[nodiscard]] const Origin& origin() const { return state_.origin; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool isModified() const { return state_.isModified(); }
    /// Rises with every change, so that a result can say which scenario it is of.
    [[nodiscard]] quint64 revision() const { return revision_; }
    /// The title without its ending, for naming exports.
    [[nodiscard]] QString baseName() const;
    /// How a job that the change being announced starts should treat the one before.
    [[nodiscard]] LatestJob::Running urgency() const {
        return isInGesture_ ? LatestJob::LetFinish : LatestJob::Cancel;
    }

    /// Keeps a panel in line with the document: `refresh` runs after each change while `panel` is in view,
    /// and when it comes into view having missed one. It must not count on any other panel's having run.
    void follow(QWidget* panel, const Callback& refresh) const;

    /// Starts afresh, with no history.
    void replace(AnyScenario scenario, const Origin& origin);
    /// Starts afresh, as an undo step that brings back the old scenario with its title.
    void restart(AnyScenario scenario, const Origin& origin, const QString& label);
    /// The unsaved work that restarts have put aside, oldest first, each with the history's index that brings
    /// it back.
    [[nodiscard]] std::vector<std::pair<int, DocumentState>> workPutAside() const;
    /// Commits a scenario that has passed its game's validation.
    void commitImport(std::any next, const QString& label);
    /// Becomes a copy of `other`, history included.
    void takeOver(const DocumentBase& other);
    /// Asks the window to add pasted text, through the import's preview.
    void requestAddition(const QString& text, const ImportOptions& options = {}) {
        emit additionWanted(text, options);
    }
    void markSaved(const Origin& origin);
    /// For when the file no longer holds what the document does.
    void markUnsaved();

signals:
    /// Comes before `changed`, so that views can drop their selection and zoom.
    void replaced();
    void changed();
    /// The title or the modified state is different.
    void statusChanged();
    /// A commit failed the game's validation, and changed nothing.
    void refused(const QString& reason);
    void additionWanted(const QString& text, const playbench::ImportOptions& options);

protected:
    using Equal = bool (*)(const std::any&, const std::any&);
    bool commitAny(std::any next, const QString& label, Gesture gesture, Equal equal);

private:
    class Swap;

    void announceReplacement();

    DocumentState state_;
    QUndoStack history_;
    quint64 revision_ = 1;
    bool isInGesture_ = false;
};

template <class Scenario>
class Document : public DocumentBase {
public:
    using DocumentBase::DocumentBase;

    /// Valid until the next change.
    [[nodiscard]] const Scenario& scenario() const { return current().template as<Scenario>(); }

    /// The one way to change the scenario. `label` names the undo step; an equal scenario makes none. False
    /// when it is refused.
    bool commit(Scenario next, const QString& label, Gesture gesture = {}) {
        return commitAny(std::move(next), label, gesture, [](const std::any& left, const std::any& right) {
            return std::any_cast<const Scenario&>(left) == std::any_cast<const Scenario&>(right);
        });
    }

    /// Commits a copy that `change` has altered.
    template <class Change>
    bool edit(const QString& label, Change change, Gesture gesture = {}) {
        Scenario next = scenario();
        change(next);
        return commit(std::move(next), label, gesture);
    }
};

} // namespace playbench
