#include "ui/common/page/exercise_list.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace playbench {
namespace {

/// Qt measures wrapped text in a little more room than it draws it in, and then cuts it short.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListView* list) : QStyledItemDelegate(list), list_(*list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        constexpr int margins = 10;
        const int width = list_.viewport()->width() - 2 * list_.spacing() - margins;
        const QRect text =
            option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + 4};
    }

private:
    const QListView& list_;
};

} // namespace

QWidget* makeExerciseList(const std::vector<ExerciseItem>& items,
                          const std::function<void(const ExerciseItem&)>& onChoice) {
    auto* list = named(new QListWidget, "exercise", Ui::tr("Exercise"));
    list->setWordWrap(true);
    list->setItemDelegate(new WrappingDelegate(list));
    list->setSpacing(4);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ExerciseItem& item : items) {
        auto* row =
            new QListWidgetItem(item.number + "  " + item.name + '\n' + item.question.translated(), list);
        row->setToolTip(plainToolTip(item.question.translated()));
    }
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        QObject::connect(list, signal, list,
                         [=, &items](QListWidgetItem* row) { onChoice(items[list->row(row)]); });
    QWidget* panel = makeColumn({makeWrappedLabel(Ui::tr("The course sheet's questions, under its own names. "
                                                         "Click one to load its example and see the answer."),
                                                  "quiet"),
                                 list});
    panel->setContentsMargins(0, 4, 0, 0);
    return panel;
}

} // namespace playbench
