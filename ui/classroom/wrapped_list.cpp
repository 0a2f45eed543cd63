#include "ui/classroom/wrapped_list.h"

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
        const QVariant font = index.data(Qt::FontRole);
        const QRect text =
            QFontMetrics(font.isValid() ? font.value<QFont>().resolve(option.font) : option.font)
                .boundingRect({0, 0, width - indentOf(index), 0}, Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem indented = option;
        indented.rect.adjust(indentOf(index), 0, 0, 0);
        QStyledItemDelegate::paint(painter, indented, index);
    }

private:
    static int indentOf(const QModelIndex& index) {
        constexpr int deepest = 10;
        return 7 * std::min(index.data(depthRole).toInt(), deepest);
    }

    const QListView& list_;
};

} // namespace

void wrapRows(QListView* list) {
    list->setWordWrap(true);
    list->setItemDelegate(new WrappingDelegate(list));
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

} // namespace playbench
