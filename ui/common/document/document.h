#pragma once

#include "core/scenario/kinds.h"
#include "ui/common/document/files_in_use.h"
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
    enum class Type { Blank, Example, Puzzle, RealSeason, Import, File, Recovered };

    Type type = Type::Blank;
    QString title;          ///< For people only: it may be translated.
    QString id;             ///< Which of its type: an example's name, a puzzle's number or a season's year.
    QString path;           ///< Empty until it has a scenario file.
    QByteArray fingerprint; ///< Of the file as it was last read or written.
    QStringList inputs;     ///< The files that were imported into it, which no export may replace.

    /// It can be had again from the program itself.
    [[nodiscard]] bool isBuiltIn() const {
        return type == Type::Example || type == Type::Puzzle || type == Type::RealSeason;
    }
    [[nodiscard]] bool isExample(const QString& name) const { return type == Type::Example && id == name; }
};

Origin blankOrigin();
Origin exampleOrigin(const Kind& kind, const QString& name);

/// A scenario at one point in a document's history.
struct DocumentState {
    AnyScenario scenario;
    Origin origin;
    quint64 version = 0;
    quint64 savedVersion = 0; ///< 0 when none of its versions is on disk.
    quint64 firstVersion = 0;
    std::any original; ///< The scenario at `firstVersion`, if it is built in.

    [[nodiscard]] bool isModified() const { return version != savedVersion; }
    /// What would be lost with it.
    [[nodiscard]] Effort effort() const;
};

/// A tab's scenario, with its history and its file.
class DocumentBase : public QObject {
    Q_OBJECT

public:
    explicit DocumentBase(const Kind& kind);
    ~DocumentBase() override;

    /// The scenario in view: the scratch copy, while there is one.
    [[nodiscard]] const AnyScenario& current() const { return stateInView().scenario; }
    [[nodiscard]] const DocumentState& stateInView() const { return isOnScratch_ ? scratch_ : state_; }
    /// What is saved and recovered. Never the scratch copy.
    [[nodiscard]] const DocumentState& state() const { return state_; }
    [[nodiscard]] const Kind& kind() const { return *current().kind; }
    [[nodiscard]] const Origin& origin() const { return state_.origin; }
    [[nodiscard]] QUndoStack& history() { return isOnScratch_ ? scratchHistory_ : history_; }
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

    /// Puts a copy in view, with a history of its own, so that nothing done to it touches the scenario. The
    /// last copy comes back as it was left if the scenario has not changed since; otherwise `fresh` is used.
    void beginScratch(std::any fresh);
    void endScratch();
    [[nodiscard]] bool isOnScratch() const { return isOnScratch_; }

    /// Starts afresh, with no history.
    void replace(AnyScenario scenario, const Origin& origin);
    /// Starts afresh, as an undo step that brings back the old scenario with its title.
    void restart(AnyScenario scenario, const Origin& origin, const QString& label);
    /// Commits a scenario that has passed its game's validation. `inputs` are the files that were read.
    void commitImport(std::any next, const QString& label, const QStringList& inputs);
    /// Becomes a copy of `other`, history included.
    void takeOver(const DocumentBase& other);
    /// Asks the window to add pasted text, through the import's preview.
    void requestAddition(const QString& text, const ImportOptions& options = {}) {
        emit additionWanted(text, options);
    }
    /// `written` is the state that went into the file. Edits made since then are still unsaved.
    void markSaved(const DocumentState& written, const Origin& file);
    /// For when the file no longer holds what the document does.
    void markUnsaved();

signals:
    /// These two come before and after `replace` and `restart`, when the document is at rest.
    void aboutToOpen();
    void opened();
    /// `history` is another stack.
    void historySwapped();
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
    /// While the views hear of a change, some are still of the old scenario. A field that loses the focus
    /// then would commit to a round or a lane that is gone, so no commit is taken.
    [[nodiscard]] bool isAnnouncing() const { return isAnnouncing_; }
    bool commitAny(std::any next, const QString& label, Gesture gesture, Equal equal);

private:
    class Swap;

    void announceChange();
    void announceReplacement();

    DocumentState state_;
    QUndoStack history_;
    DocumentState scratch_;
    QUndoStack scratchHistory_;
    quint64 scratchSource_ = 0; ///< The version that `scratch_` was made from.
    bool isOnScratch_ = false;
    quint64 revision_ = 1;
    bool isInGesture_ = false;
    bool isAnnouncing_ = false;
    FilesInUse filesInUse_;
};

template <class Scenario>
class Document : public DocumentBase {
public:
    using DocumentBase::DocumentBase;

    /// Valid until the next change.
    [[nodiscard]] const Scenario& scenario() const { return current().template as<Scenario>(); }

    /// How a panel changes the scenario. `label` names the undo step; an equal scenario makes none. False
    /// when it is refused.
    bool commit(Scenario next, const QString& label, Gesture gesture = {}) {
        return commitAny(std::move(next), label, gesture, [](const std::any& left, const std::any& right) {
            return std::any_cast<const Scenario&>(left) == std::any_cast<const Scenario&>(right);
        });
    }

    /// Commits a copy that `change` has altered.
    template <class Change>
    bool edit(const QString& label, Change change, Gesture gesture = {}) {
        if (isAnnouncing())
            return false;
        Scenario next = scenario();
        change(next);
        return commit(std::move(next), label, gesture);
    }
};

} // namespace playbench
