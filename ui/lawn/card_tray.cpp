#include "ui/lawn/card_tray.h"

#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QMouseEvent>

namespace playbench::lawn {
namespace {

constexpr int cardsInARow = 4;

class Card : public QAbstractButton {
public:
    Card(const Document<Scenario>& document, LawnView& view, Piece piece)
        : document_(document), view_(view), piece_(std::move(piece)) {
        setObjectName("card-" + piece_.name);
        setAccessibleName(piece_.name);
        setCursor(Qt::OpenHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(piece_.isZombie ? 52 : 60);
        setMinimumWidth(40);
        connect(this, &QAbstractButton::clicked, &view, [this] { view_.toggleHeld(piece_); });
        connect(&view, &LawnView::heldChanged, this, [this](const std::optional<Piece>& held) {
            isHeld_ = held == piece_;
            update();
        });
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip)
            setToolTip(plainToolTip(piece_.isZombie ? describeZombie(catalogue(), piece_.name)
                                                    : describePlant(catalogue(), {piece_.name})));
        return QAbstractButton::event(event);
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton)
            view_.pressCard(this, event->globalPosition().toPoint(), piece_);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const PlantStats stats = statsOf(catalogue(), {piece_.name});
        const QColor paper(piece_.isZombie ? 0xd9d6e3 : stats.medium == Medium::Water ? 0xc4e6f5 : 0xe2f1c8);
        const bool isMarked = isHeld_ || hasFocus();
        const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
        fillRounded(painter, box, 6, underMouse() ? paper.lighter(106) : paper,
                    QPen(isMarked ? theme().accent : paper.darker(135), isMarked ? 2.5 : 1));
        constexpr double side = 42;
        drawPiece(painter, catalogue(), piece_,
                  QRectF(box.center().x() - side / 2, piece_.isZombie ? 7 : 2, side, side));
        if (piece_.isZombie)
            return;
        const QRectF tag(box.left() + 2, box.bottom() - 16, box.width() - 4, 14);
        fillRounded(painter, tag, 4, QColor(0xfffbe8));
        drawSprite(painter, "lawn/sun", QRectF(tag.left() + 1, tag.top() + 1, 12, 12));
        painter.setFont(boldFont(stats.cost < 1000 ? 11 : 8));
        drawFitted(painter, tag.adjusted(13, 0, 0, 0), QString::number(stats.cost), inkColour,
                   Qt::AlignHCenter);
    }

private:
    [[nodiscard]] const Catalogue& catalogue() const { return document_.scenario().catalogue; }

    const Document<Scenario>& document_;
    LawnView& view_;
    Piece piece_;
    bool isHeld_ = false;
};

} // namespace

CardTray::CardTray(const Document<Scenario>& document, LawnView& view, bool holdsZombies)
    : document_(document), view_(view), holdsZombies_(holdsZombies) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    document.follow(this, [this] { refresh(); });
}

void CardTray::refresh() {
    const Scenario& scenario = document_.scenario();
    QStringList names =
        holdsZombies_ ? zombieNames(scenario.catalogue) : plantNames(scenario.catalogue) + scenario.shop;
    names.removeDuplicates();
    update();
    if (names == names_)
        return;
    names_ = names;
    qDeleteAll(findChildren<QAbstractButton*>());
    // New cards would join the end of the window's tab order, and Qt only chains from what takes the focus.
    setFocusPolicy(Qt::TabFocus);
    QWidget* previous = this;
    for (int index = 0; index < names.size(); ++index) {
        auto* card = new Card(document_, view_, {names[index], holdsZombies_});
        static_cast<QGridLayout*>(layout())->addWidget(card, index / cardsInARow, index % cardsInARow);
        card->show();
        setTabOrder(std::exchange(previous, card), card);
    }
    setFocusPolicy(Qt::NoFocus);
}

} // namespace playbench::lawn
