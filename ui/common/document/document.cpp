#include "ui/common/document/document.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/visibility.h"

#include <QScopedValueRollback>

namespace playbench {
namespace {

quint64 nextVersion() {
    static quint64 last = 0;
    return ++last;
}

DocumentState freshState(AnyScenario scenario, const Origin& origin) {
    const quint64 version = nextVersion();
    // These two exist nowhere else, even before they are edited.
    const bool isUnsaved = origin.type == Origin::Type::Import || origin.type == Origin::Type::Recovered;
    std::any original = origin.isBuiltIn() ? scenario.value : std::any();
    return {std::move(scenario), origin, version, isUnsaved ? 0 : version, version, std::move(original)};
}

} // namespace

Origin blankOrigin() {
    return {Origin::Type::Blank, Ui::tr("Untitled")};
}

Origin exampleOrigin(const Kind& kind, const QString& name) {
    const auto example = std::ranges::find(kind.examples, name, &Example::name);
    return {Origin::Type::Example, example == kind.examples.end() ? name : example->title.translated(), name};
}

Effort DocumentState::effort() const {
    if (!isModified())
        return Effort::None;
    if (origin.type == Origin::Type::Import && version == firstVersion)
        return Effort::Slight;
    if (origin.isBuiltIn() && scenario.kind->effortIn)
        return scenario.kind->effortIn(original, scenario.value);
    return Effort::Work;
}

/// Holds the scenario that the document does not: undo and redo are both a swap.
class DocumentBase::Swap : public QUndoCommand {
public:
    /// A restart swaps the whole state, and an edit only the scenario and its version.
    Swap(DocumentBase& document, DocumentState other, bool isRestart, const QString& label,
         Gesture gesture = {}, Equal equal = nullptr)
        : QUndoCommand(label.simplified()), document_(document),
          state_(document.isOnScratch_ ? document.scratch_ : document.state_), other_(std::move(other)),
          isRestart_(isRestart), gesture_(gesture), equal_(equal) {}

    void undo() override { redo(); }

    void redo() override {

        if (isRestart_) {
            std::swap(state_, other_);
            return document_.announceReplacement();
        }
        const bool wasModified = state_.isModified();
        state_.scenario.value.swap(other_.scenario.value);
        std::swap(state_.version, other_.version);
        document_.announceChange();
        if (wasModified != state_.isModified())
            emit document_.statusChanged();
    }

    [[nodiscard]] const DocumentState& other() const { return other_; }
    [[nodiscard]] bool isRestart() const { return isRestart_; }
    [[nodiscard]] int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* next) override {
        const auto* later = static_cast<const Swap*>(next);
        // A step that ends where the file was saved must stay one of its own.
        if (gesture_.id == 0 || later->gesture_.id != gesture_.id ||
            later->other_.version == state_.savedVersion)
            return false;
        setObsolete(equal_(other_.scenario.value, document_.current().value));
        if (isObsolete()) {
            state_.version = other_.version;
            emit document_.statusChanged();
        }
        return true;
    }

private:
    DocumentBase& document_;
    DocumentState& state_;
    DocumentState other_;
    bool isRestart_;
    Gesture gesture_;
    Equal equal_;
};

Gesture Gesture::begin() {
    return {nextVersion()};
}

DocumentBase::DocumentBase(const Kind& kind)
    : state_(freshState({&kind, kind.blank()}, blankOrigin())),
      filesInUse_([this] { return WriteGuard{origin().inputs, {origin().path}}; }) {}

DocumentBase::~DocumentBase() {
    // The stack announces its own clearing as it is destroyed, when the listeners are half gone.
    history_.blockSignals(true);
    scratchHistory_.blockSignals(true);
}

QString DocumentBase::baseName() const {
    if (origin().type == Origin::Type::Example)
        return origin().id;
    return QString(origin().title).remove(".playbench");
}

void DocumentBase::follow(QWidget* panel, const Callback& refresh) const {
    connect(this, &DocumentBase::changed, panel, refreshWhenShown(panel, refresh));
}

void DocumentBase::beginScratch(std::any fresh) {
    if (std::exchange(scratchSource_, state_.version) != state_.version) {
        scratch_ = freshState({&kind(), std::move(fresh), state_.scenario.notes},
                              {.type = Origin::Type::File, .title = origin().title});
        scratchHistory_.clear();
    }
    isOnScratch_ = true;
    emit historySwapped();
    announceChange();
}

void DocumentBase::endScratch() {
    if (!std::exchange(isOnScratch_, false))
        return;
    emit historySwapped();
    announceChange();
}

void DocumentBase::replace(AnyScenario scenario, const Origin& origin) {
    emit aboutToOpen();
    endScratch();
    state_ = freshState(std::move(scenario), origin);
    history_.clear();
    announceReplacement();
    emit opened();
}

void DocumentBase::restart(AnyScenario scenario, const Origin& origin, const QString& label) {
    emit aboutToOpen();
    endScratch();
    history_.push(new Swap(*this, freshState(std::move(scenario), origin), true, label));
    emit opened();
}

void DocumentBase::takeOver(const DocumentBase& other) {
    const QUndoStack& steps = other.history_;
    const auto stepAt = [&steps](int index) { return static_cast<const Swap*>(steps.command(index)); };
    // A step that is done holds the scenario before it, and one that is undone the scenario after.
    std::vector<DocumentState> states(steps.count() + 1, other.state_);
    const auto cross = [&](int step, int from, int to) {
        const DocumentState& held = stepAt(step)->other();
        states[to] = stepAt(step)->isRestart() ? held : states[from];
        states[to].scenario.value = held.scenario.value;
        states[to].version = held.version;
    };
    for (int step = steps.index() - 1; step >= 0; --step)
        cross(step, step + 1, step);
    for (int step = steps.index(); step < steps.count(); ++step)
        cross(step, step, step + 1);
    {
        const QSignalBlocker blocker(this);
        history_.clear();
        state_ = states.front();
        for (int step = 0; step < steps.count(); ++step)
            history_.push(new Swap(*this, states[step + 1], stepAt(step)->isRestart(), steps.text(step)));
        history_.setIndex(steps.index());
        scratch_ = other.scratch_;
        scratchSource_ = other.scratchSource_;
        // Its title is in the old language.
        if (origin().type == Origin::Type::Example)
            state_.origin.title = exampleOrigin(kind(), origin().id).title;
    }
    announceReplacement();
}

void DocumentBase::announceChange() {
    const QScopedValueRollback guard(isAnnouncing_, true);
    ++revision_;
    emit changed();
}

void DocumentBase::announceReplacement() {
    const QScopedValueRollback guard(isAnnouncing_, true);
    ++revision_;
    emit replaced();
    emit changed();
    emit statusChanged();
}

void DocumentBase::markSaved(const DocumentState& written, const Origin& file) {
    if (written.firstVersion != state_.firstVersion)
        return;
    const QStringList inputs = origin().inputs;
    state_.origin = file;
    state_.origin.inputs = inputs;
    state_.savedVersion = written.version;
    emit statusChanged();
}

void DocumentBase::markUnsaved() {
    if (std::exchange(state_.savedVersion, 0) == state_.version)
        emit statusChanged();
}

void DocumentBase::commitImport(std::any next, const QString& label, const QStringList& inputs) {
    state_.origin.inputs += inputs;
    history().push(new Swap(*this, {{&kind(), std::move(next)}, {}, nextVersion()}, false, label));
}

bool DocumentBase::commitAny(std::any next, const QString& label, Gesture gesture, Equal equal) {
    if (isAnnouncing_)
        return false;
    if (equal(next, current().value))
        return true;
    if (const Problems mistakes = validateChange(kind(), current().value, next); !mistakes.empty()) {
        emit refused(mistakes.front().message.translated());
        return false;
    }
    isInGesture_ = gesture.id != 0;
    history().push(
        new Swap(*this, {{&kind(), std::move(next)}, {}, nextVersion()}, false, label, gesture, equal));
    isInGesture_ = false;
    return true;
}

} // namespace playbench
