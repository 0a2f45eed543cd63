#include "ui/classroom/lesson.h"

#include "core/scenario/kinds.h"

namespace playbench {

QString usualCall(const classroom::Item& item, const std::any& scenario, QStringList suggestions,
                  bool isSheetsOwn, const QString& before) {
    if (!isSheetsOwn && suggestions.size() > 1 && suggestions.first() == item.function->exampleCall)
        if (const Result<classroom::Answer> example =
                classroom::ask({item.sheet}, scenario, suggestions.first());
            example && example->question.scenario.has_value())
            suggestions.removeFirst();
    return std::ranges::max(suggestions, {}, [&before](const QString& call) {
        return std::ranges::mismatch(call, before).in1 - call.begin();
    });
}

bool holdsSheetsExample(const DocumentBase& document) {
    return !document.isModified() &&
           std::ranges::any_of(classroom::itemsOf(document.kind().sheets),
                               [&document](const classroom::Item& item) {
                                   return document.origin().isExample(item.sheet->exampleOf(*item.function));
                               });
}

Lesson::Lesson(const DocumentBase& document, QWidget* view)
    : document_(document), sheets_(document.kind().sheets), items_(classroom::itemsOf(sheets_)), job_(view) {
    connect(&document, &DocumentBase::replaced, this, [this] {
        typedCalls_.clear();
        reply_.reset();
    });
    document.follow(view, [this] { work(reply_.has_value()); });
}

void Lesson::choose(int index) {
    index_ = std::clamp(index, 0, static_cast<int>(items_.size()) - 1);
    reply_.reset();
    emit itemChanged();
    work(false);
}

void Lesson::ask(const QString& call) {
    const Result<classroom::Item> called = classroom::itemCalledBy(sheets_, call);
    if (!called) {
        job_.cancel();
        reply_ = Reply{call, called.problems(), {}, reply_ ? reply_->suggestions : QStringList()};
        return emit replied(false);
    }
    const auto index = static_cast<int>(std::ranges::find(items_, *called) - items_.begin());
    typedCalls_[index] = call;
    choose(index);
}

void Lesson::work(bool followsEdit) {
    job_.run(
        [item = item(), scenario = document_.current().value, typed = typedCalls_.value(index_),
         before = reply_ ? reply_->call : QString(),
         isSheetsOwn = holdsSheetsExample(document_)](const Cancelled&) {
            const QStringList suggestions = classroom::suggestedCalls(item, scenario);
            const QString call =
                typed.isEmpty() ? usualCall(item, scenario, suggestions, isSheetsOwn, before) : typed;
            return Reply{call, classroom::ask({item.sheet}, scenario, call), scenario, suggestions};
        },
        [this, followsEdit](Reply reply) {
            reply_ = std::move(reply);
            emit replied(followsEdit);
        },
        followsEdit ? document_.urgency() : LatestJob::Cancel);
}

} // namespace playbench
