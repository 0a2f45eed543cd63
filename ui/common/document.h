#pragma once

#include "core/scenario/kinds.h"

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
    QString path;           ///< Empty until it has a scenario file.
    bool isUnsaved = false; ///< An import exists nowhere else, even before it is edited.
    QByteArray fingerprint; ///< Of the file as it was last read or written.
};

/// A tab's scenario, with its history and its file.
class DocumentBase : public QObject {
    Q_OBJECT

public:
    explicit DocumentBase(const Kind& kind);
    ~DocumentBase() override;

    [[nodiscard]] const AnyScenario& current() const { return current_; }
    [[nodiscard]] const Kind& kind() const { return *current_.kind; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    /// Whether the change being announced is part of a gesture.
    [[nodiscard]] bool isInGesture() const { return isInGesture_; }

    /// Starts afresh, with no history.
    void replace(AnyScenario scenario, const Origin& origin);
    /// Becomes a copy of `other`, history included.
    void takeOver(const DocumentBase& other);
    void markSaved(const Origin& origin);
    /// For when the file no longer holds what the document does.
    void markUnsaved();

signals:
    /// Comes before `changed`, so that views can drop their selection and zoom.
    void replaced();
    void changed();
    /// The title or the modified state is different.
    void statusChanged();

protected:
    using Equal = bool (*)(const std::any&, const std::any&);
    void commitAny(std::any next, const QString& label, Gesture gesture, Equal equal);

private:
    class Swap;

    void announceReplacement();

    AnyScenario current_;
    Origin origin_;
    QUndoStack history_;
    bool isInGesture_ = false;
};

template <class Scenario>
class Document : public DocumentBase {
public:
    using DocumentBase::DocumentBase;

    /// Valid until the next change.
    [[nodiscard]] const Scenario& scenario() const { return current().template as<Scenario>(); }

    /// The one way to change the scenario. `label` names the undo step; an equal scenario makes none.
    void commit(Scenario next, const QString& label, Gesture gesture = {}) {
        commitAny(std::move(next), label, gesture, [](const std::any& left, const std::any& right) {
            return std::any_cast<const Scenario&>(left) == std::any_cast<const Scenario&>(right);
        });
    }

    /// Commits a copy that `change` has altered.
    template <class Change>
    void edit(const QString& label, Change change, Gesture gesture = {}) {
        Scenario next = scenario();
        change(next);
        commit(std::move(next), label, gesture);
    }
};

} // namespace playbench
