#include "ui/common/widgets/floating.h"

#include <QEvent>
#include <QStyle>

namespace playbench {
namespace {

class Placer : public QObject {
public:
    Placer(QWidget* floater, Qt::Alignment alignment, std::function<int()> limit)
        : QObject(floater), floater_(*floater), alignment_(alignment), limit_(std::move(limit)) {
        floater->installEventFilter(this);
        floater->parentWidget()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (watched == &floater_ ? type == QEvent::Show || type == QEvent::LayoutRequest
                                 : type == QEvent::Resize)
            place();
        return false;
    }

private:
    void place() {
        constexpr int inset = 8;
        const bool isWide = alignment_.testFlag(Qt::AlignJustify);
        QRect room = floater_.parentWidget()->rect();
        if (limit_)
            room.setRight(
                std::min(room.right(), std::max(limit_(), floater_.sizeHint().width() + (2 * inset))));
        if (!isWide)
            room -= QMargins(inset, inset, inset, inset);
        const int width = isWide ? room.width() : std::min(room.width(), floater_.sizeHint().width());
        const int height =
            floater_.hasHeightForWidth() ? floater_.heightForWidth(width) : floater_.sizeHint().height();
        floater_.setGeometry(QStyle::alignedRect(Qt::LeftToRight, alignment_, {width, height}, room));
        floater_.raise();
    }

    QWidget& floater_;
    Qt::Alignment alignment_;
    std::function<int()> limit_;
};

} // namespace

void floatOver(QWidget* host, QWidget* floater, Qt::Alignment alignment,
               const std::function<int()>& rightLimit) {
    floater->setParent(host);
    floater->hide();
    new Placer(floater, alignment, rightLimit);
}

} // namespace playbench
