#include "ui/common/document.h"

namespace playbench {

/// Holds the scenario that the document does not: undo and redo are both a swap.
class DocumentBase::Swap : public QUndoCommand {
public:
    Swap(DocumentBase& document, std::any other, const QString& label, Gesture gesture, Equal equal)
        : QUndoCommand(label.simplified()), document_(document), other_(std::move(other)), gesture_(gesture),
          equal_(equal) {}

    void undo() override { redo(); }
    void redo() override {
        document_.current_.value.swap(other_);
        emit document_.changed();
    }

    [[nodiscard]] int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override {
        if (gesture_.id == 0 || static_cast<const Swap*>(next)->gesture_.id != gesture_.id)
            return false;
        setObsolete(equal_(other_, document_.current_.value));
        return true;
    }

private:
    DocumentBase& document_;
    std::any other_;
    Gesture gesture_;
    Equal equal_;
};

Gesture Gesture::begin() {
    static quint64 last = 0;
    return {++last};
}

DocumentBase::DocumentBase(const Kind& kind) : current_{&kind, kind.blank()} {
    connect(&history_, &QUndoStack::cleanChanged, this, &DocumentBase::statusChanged);
}

DocumentBase::~DocumentBase() {
    // The stack announces its own clearing as it is destroyed, when the listeners are half gone.
    history_.blockSignals(true);
}

void DocumentBase::replace(AnyScenario scenario, const Origin& origin) {
    current_ = std::move(scenario);
    origin_ = origin;
    history_.clear();
    if (origin.isUnsaved)
        history_.resetClean();
    emit replaced();
    emit changed();
    emit statusChanged();
}

void DocumentBase::markSaved(const Origin& origin) {
    origin_ = origin;
    history_.setClean();
    emit statusChanged();
}

void DocumentBase::markUnsaved() {
    history_.resetClean();
}

void DocumentBase::commitAny(std::any next, const QString& label, Gesture gesture, Equal equal) {
    if (equal(next, current_.value))
        return;
    isInGesture_ = gesture.id != 0;
    history_.push(new Swap(*this, std::move(next), label, gesture, equal));
    isInGesture_ = false;
}

} // namespace playbench
