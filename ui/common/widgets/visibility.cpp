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

/// A field can keep the focus out of sight. It commits when the focus leaves, so its panel must be up to
/// date.
bool holdsTyping(const QWidget& panel) {
    const QWidget* focused = panel.window()->focusWidget();
    return takesTyping(focused) && panel.isAncestorOf(focused);
}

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
        *isOutOfDate = !panel->isVisible() && !holdsTyping(*panel);
        if (!*isOutOfDate)
            refresh();
    };
}

} // namespace playbench
