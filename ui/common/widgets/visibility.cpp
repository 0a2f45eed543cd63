#include "ui/common/widgets/visibility.h"

#include <QEvent>

#include <memory>

namespace playbench {
namespace {

class VisibilityFilter : public QObject {
public:
    VisibilityFilter(QObject* context, std::function<void(bool)> callback)
        : QObject(context), callback_(std::move(callback)) {}

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if ((event->type() == QEvent::Show || event->type() == QEvent::Hide) && !event->spontaneous())
            callback_(event->type() == QEvent::Show);
        return false;
    }

private:
    std::function<void(bool)> callback_;
};

} // namespace

void onVisibilityChanged(QWidget* widget, QObject* context, std::function<void(bool)> callback) {
    widget->installEventFilter(new VisibilityFilter(context, std::move(callback)));
}

Callback refreshWhenShown(QWidget* panel, const Callback& refresh) {
    const auto isOutOfDate = std::make_shared<bool>(true);
    onVisibilityChanged(panel, panel, [=](bool isShown) {
        if (isShown && std::exchange(*isOutOfDate, false))
            refresh();
    });
    return [=] {
        *isOutOfDate = !panel->isVisible();
        if (panel->isVisible())
            refresh();
    };
}

} // namespace playbench
