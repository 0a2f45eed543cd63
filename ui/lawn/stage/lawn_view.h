#pragma once

#include "ui/common/document/document.h"
#include "ui/common/stage/drag_tracker.h"
#include "ui/common/stage/playback.h"
#include "ui/lawn/stage/lawn_painter.h"

#include <QAbstractScrollArea>

namespace playbench::lawn {

/// The garden: shows it, plays its attack, and edits it by drag, by two clicks or by keys.
class LawnView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LawnView(Document<Scenario>& document, Playback& playback);

    [[nodiscard]] const std::vector<Attack>& attacks() const { return attacks_; }
    /// In the viewport's coordinates.
    [[nodiscard]] QRect rectOf(Spot spot) const;
    /// The lane that the cursor is in, or -1 when there are none.
    [[nodiscard]] int currentLane() const { return marks_.currentLane; }
    void goTo(Spot spot);
    void showVerdicts(bool areShown);
    void light(std::vector<Spot> spots);
    [[nodiscard]] const std::vector<Spot>& lit() const { return marks_.lit; }

    /// Starts following a press on a card: a drag places the piece, and a click takes it in hand.
    void pressCard(QWidget* card, QPoint globalPosition, const Piece& piece);
    /// Takes the piece in hand, or puts it back if it is there already.
    void toggleHeld(const Piece& piece);

signals:
    /// It has caught up with the document, and nothing is lit.
    void refreshed();
    void heldChanged(const std::optional<playbench::lawn::Piece>& piece);
    void currentLaneChanged();
    void statusChanged(const QString& text);
    void refused(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;
    // The cursor shows only with the focus, and a scroll area does not repaint its viewport for that.
    void focusInEvent(QFocusEvent*) override { viewport()->update(); }
    void focusOutEvent(QFocusEvent*) override { viewport()->update(); }
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] const Scenario& scenario() const { return document_.scenario(); }
    [[nodiscard]] QPoint scrollOffset() const;
    [[nodiscard]] std::optional<Spot> spotAt(QPoint viewportPosition) const;
    [[nodiscard]] Piece pieceAt(Spot spot) const;
    /// In Play the hordes are locked.
    [[nodiscard]] bool isMovable(Spot spot) const;
    [[nodiscard]] QString describeLane(int index) const;
    [[nodiscard]] QString describeSpot(Spot spot) const;
    void refresh();
    void fitLayout();

    void beginDrag(QWidget* source, QPoint globalPosition, const Piece& piece, std::optional<Spot> from,
                   const std::function<void()>& onClick);
    void hold(std::optional<Piece> piece, std::optional<Spot> from = {});
    void aimAt(std::optional<Spot> spot);
    void putDown(bool keepsHolding);
    void activate(Spot spot, bool keepsHolding);
    void remove(Spot spot);
    void moveCursor(int lanes, int places);
    void showMenu(QPoint globalPosition, bool includesSpot);

    Document<Scenario>& document_;
    Playback& playback_;
    std::vector<Attack> attacks_;
    LawnLayout layout_;
    LawnMarks marks_;
    Spot cursor_;
    DragTracker drag_;
};

} // namespace playbench::lawn
