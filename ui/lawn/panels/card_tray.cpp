#include "ui/lawn/panels/card_tray.h"

#include "core/lawn/rules/rules.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/layouts.h"
#include "ui/lawn/stage/plain_names.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QMouseEvent>

namespace playbench::lawn {
namespace {

constexpr int cardsInARow = 3;

class Card : public QAbstractButton {
public:
    Card(const Document<Scenario>& document, LawnView& view, Piece piece)
        : document_(document), view_(view), piece_(std::move(piece)) {
        setObjectName("card-" + piece_.name);
        setAccessibleName(plainNames(piece_.name));
        setCursor(Qt::OpenHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(qRound(50 * scale()));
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
            setToolTip(plainToolTip(
                plainNames(piece_.isZombie ? describeZombie(catalogue(), piece_.name)
                                           : describePlant(catalogue(), {piece_.name})) +
                (isEdited() ? '\n' + Ui::tr("Edited: these are not the sheets' values.") : QString())));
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
        painter.scale(scale(), scale());
        const double right = box.right() / scale();
        drawPiece(painter, catalogue(), piece_, QRectF(1, 2, 35, 35));
        const ZombieStats zombie = catalogue().zombies.value(piece_.name);
        if (piece_.isZombie) {
            paintFigure(painter, 5, right, "lawn/shield", zombie.defence);
            paintFigure(painter, 20, right, "lawn/bite", zombie.bites);
        } else if (document_.isOnScratch()) {
            paintFigure(painter, 1.5, right, "lawn/sun", stats.cost);
            paintFigure(painter, 12.5, right, "lawn/shot-pea", powerOf(stats));
            paintFigure(painter, 23.5, right, "lawn/shield", stats.toughness);
        } else {
            paintFigure(painter, 12, right, "lawn/sun", stats.cost);
        }
        const QString name = accessibleName();
        QFont type = font();
        type.setPixelSize(10);
        while (type.pixelSize() > 8 && QFontMetricsF(type).horizontalAdvance(name) > right - 3)
            type.setPixelSize(type.pixelSize() - 1);
        painter.setFont(type);
        drawFitted(painter, {1, 35, right - 1, 13},
                   QFontMetricsF(type).elidedText(name, Qt::ElideMiddle, right - 1), inkColour,
                   Qt::AlignHCenter);
        if (isEdited())
            fillRounded(painter, {4, 4, 7, 7}, 3.5, QColor(0xe8702a), QPen(Qt::white));
    }

private:
    [[nodiscard]] double scale() const { return std::max(1.0, fontMetrics().height() / 19.0); }

    [[nodiscard]] bool isEdited() const {
        const auto differs = [this](const auto& sheets, const auto& ours) {
            return sheets.contains(piece_.name) && sheets[piece_.name] != ours[piece_.name];
        };
        return piece_.isZombie ? differs(builtInCatalogue().zombies, catalogue().zombies)
                               : differs(builtInCatalogue().plants, catalogue().plants);
    }

    static void paintFigure(QPainter& painter, double top, double right, const QString& sprite, int value) {
        const QString text = QString::number(value);
        painter.setFont(boldFont(value < 1000 ? 10 : 7));
        // On a narrow card the figure moves over the picture, rather than lose a digit.
        const double left = std::min(48.0, right - 2 - QFontMetricsF(painter.font()).horizontalAdvance(text));
        drawSprite(painter, sprite, QRectF(left - 12, top + 1.5, 11, 11));
        drawFitted(painter, {left, top, right - left, 14}, text, inkColour);
    }

    [[nodiscard]] const Catalogue& catalogue() const { return document_.scenario().catalogue; }

    const Document<Scenario>& document_;
    LawnView& view_;
    Piece piece_;
    bool isHeld_ = false;
};

/// Play shows what the shop sells, and what is coming.
QStringList namesOnCards(const Scenario& scenario, bool areZombies, bool isPlayed) {
    if (!areZombies)
        return isPlayed ? scenario.shop : plantNames(scenario.catalogue) + scenario.shop;
    if (!isPlayed)
        return zombieNames(scenario.catalogue);
    QStringList coming;
    for (const Lane& lane : scenario.lanes)
        coming += lane.horde;
    return coming;
}

} // namespace

CardTray::CardTray(const Document<Scenario>& document, LawnView& view, bool holdsZombies)
    : document_(document), view_(view), holdsZombies_(holdsZombies) {
    asTray(this);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int column = 0; column < cardsInARow; ++column)
        grid->setColumnStretch(column, 1);
    document.follow(this, [this] { refresh(); });
}

void CardTray::refresh() {
    const Scenario& scenario = document_.scenario();
    QStringList names = namesOnCards(scenario, holdsZombies_, document_.isOnScratch());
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
