#include "ui/common/widgets/floating.h"

#include <QEvent>
#include <QStyle>

namespace playbench {
namespace {

class Placer : public QObject {
public:
    Placer(QWidget* floater, Qt::Alignment alignment)
        : QObject(floater), floater_(*floater), alignment_(alignment) {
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
        const QRect room =
            floater_.parentWidget()->rect() - (isWide ? QMargins() : QMargins(inset, inset, inset, inset));
        const int width = isWide ? room.width() : std::min(room.width(), floater_.sizeHint().width());
        const int height =
            floater_.hasHeightForWidth() ? floater_.heightForWidth(width) : floater_.sizeHint().height();
        floater_.setGeometry(QStyle::alignedRect(Qt::LeftToRight, alignment_, {width, height}, room));
        floater_.raise();
    }

    QWidget& floater_;
    Qt::Alignment alignment_;
};

} // namespace

void floatOver(QWidget* host, QWidget* floater, Qt::Alignment alignment) {
    floater->setParent(host);
    floater->hide();
    new Placer(floater, alignment);
}

} // namespace playbench
