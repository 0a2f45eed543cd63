#include "ui/common/document/document.h"

#include "ui/common/widgets/visibility.h"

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
        ++document_.revision_;
        emit document_.changed();
    }

    [[nodiscard]] const std::any& other() const { return other_; }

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

QString DocumentBase::baseName() const {
    return QString(origin_.title).remove(".playbench");
}

void DocumentBase::follow(QWidget* panel, const Callback& refresh) const {
    connect(this, &DocumentBase::changed, panel, refreshWhenShown(panel, refresh));
}

void DocumentBase::replace(AnyScenario scenario, const Origin& origin) {
    current_ = std::move(scenario);
    origin_ = origin;
    history_.clear();
    // Clearing a stack that is already empty leaves it as unclean as it was.
    history_.setClean();
    if (origin.isUnsaved)
        history_.resetClean();
    announceReplacement();
}

void DocumentBase::takeOver(const DocumentBase& other) {
    const QUndoStack& steps = other.history_;
    // A step that is done holds the scenario before it, and one that is undone the scenario after.
    const auto scenarioAfter = [&](int count) -> const std::any& {
        if (count == steps.index())
            return other.current_.value;
        return static_cast<const Swap*>(steps.command(count < steps.index() ? count : count - 1))->other();
    };
    {
        const QSignalBlocker blocker(this);
        replace(other.current_, other.origin_);
        current_.value = scenarioAfter(0);
        for (int step = 0; step < steps.count(); ++step)
            history_.push(new Swap(*this, scenarioAfter(step + 1), steps.text(step), {}, nullptr));
        history_.resetClean();
        if (steps.cleanIndex() >= 0) {
            history_.setIndex(steps.cleanIndex());
            history_.setClean();
        }
        history_.setIndex(steps.index());
    }
    announceReplacement();
}

void DocumentBase::announceReplacement() {
    ++revision_;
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

bool DocumentBase::commitAny(std::any next, const QString& label, Gesture gesture, Equal equal) {
    if (equal(next, current_.value))
        return true;
    if (const Problems mistakes = kind().validate ? kind().validate(next) : Problems(); !mistakes.empty()) {
        emit refused(mistakes.front().message.translated());
        return false;
    }
    isInGesture_ = gesture.id != 0;
    history_.push(new Swap(*this, std::move(next), label, gesture, equal));
    isInGesture_ = false;
    return true;
}

} // namespace playbench
