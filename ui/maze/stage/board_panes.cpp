#include "ui/maze/stage/board_panes.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"

namespace playbench::maze {
namespace {

constexpr int paneGap = 6;

QString describeProgress(const SearchTrace& search, qint64 count) {
    const auto total = static_cast<int>(search.expansions.size());
    if (count < total)
        return Message::tr("%n cell(s)", nullptr, static_cast<int>(count)).translated();
    const Message cells = Message::tr("%n cell(s)", nullptr, total);
    return (search.findsExit ? Message::tr("%1, route of %2").with(cells, search.expansions.back().distance)
                             : Message::tr("%1, no route").with(cells))
        .translated();
}

} // namespace

BoardPanes::BoardPanes() {
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (size_t pane = 0; pane < views_.size(); ++pane) {
        const Token& algorithm = algorithmTokens()[pane];
        views_[pane] = new BoardView;
        names_[pane] = makeLabel(algorithm.label.translated(), "strong");
        counts_[pane] = makeLabel();
        counts_[pane]->setObjectName(QString(algorithm.id) + "Count");
        counts_[pane]->setToolTip(
            Ui::tr("The cells that it has looked at, and the steps of the route that it found."));
        if (pane > 0)
            views_[pane]->setObjectName(QString(algorithm.id) + "Board");
        for (QWidget* part : QWidgetList{names_[pane], counts_[pane], views_[pane]}) {
            part->setParent(this);
            part->setVisible(part == views_.front());
        }
        connect(views_[pane], &BoardView::cameraMoved, this, [this, leader = views_[pane]] {
            for (BoardView* view : views_)
                if (isSplit_ && view != leader)
                    view->lookLike(*leader);
        });
    }
}

void BoardPanes::showScene(const Scene& scene) {
    views_.front()->setScene(scene);
    split(false);
}

void BoardPanes::showSearches(const Scene& scene, qint64 count) {
    for (size_t pane = 0; pane < views_.size(); ++pane) {
        const SearchTrace& search = scene.overlay->searches[pane];
        Scene moment = scene;
        moment.overlay = searchAfter(*scene.overlay, search, count);
        if (count > 0 && count < std::ssize(search.expansions))
            moment.focus = search.positionOf(search.expansions[count - 1].cell);
        views_[pane]->setScene(std::move(moment));
        counts_[pane]->setText(describeProgress(search, count));
    }
    split(true);
    arrange();
}

QStringList BoardPanes::captions() const {
    QStringList captions;
    for (size_t pane = 0; isSplit_ && pane < views_.size(); ++pane)
        captions << Ui::tr("%1: %2").arg(names_[pane]->text(), counts_[pane]->text());
    return captions;
}

void BoardPanes::split(bool isSplit) {
    if (std::exchange(isSplit_, isSplit) == isSplit)
        return;
    arrange();
    for (size_t pane = 0; pane < views_.size(); ++pane) {
        names_[pane]->setVisible(isSplit);
        counts_[pane]->setVisible(isSplit);
        views_[pane]->setVisible(isSplit || pane == 0);
        views_[pane]->showRulers(!isSplit);
        if (!isSplit && pane > 0)
            views_[pane]->setScene({});
    }
    views_.front()->fit();
}

void BoardPanes::resizeEvent(QResizeEvent*) {
    arrange();
}

/// In a row, a column or a square: whichever shows the cells largest.
void BoardPanes::arrange() {
    if (!isSplit_)
        return views_.front()->setGeometry(rect());
    const auto paneSize = [this](int across) {
        const int down = (2 + across) / across;
        return QSize((width() + paneGap) / across - paneGap,
                     (height() + paneGap) / down - paneGap - captionHeight());
    };
    const Grid& grid = views_.front()->scene().grid;
    const int across = std::ranges::max({3, 2, 1}, {}, [&](int count) {
        const QSizeF size = paneSize(count);
        return std::min(size.width() / grid.columns(), size.height() / grid.rows());
    });
    const QSize size = paneSize(across);
    const int line = fontMetrics().height();
    for (int pane = 0; pane < std::ssize(views_); ++pane) {
        const QPoint corner(pane % across * (size.width() + paneGap),
                            pane / across * (size.height() + captionHeight() + paneGap));
        names_[pane]->setGeometry({corner, QSize(size.width(), line)});
        counts_[pane]->setGeometry({corner + QPoint(0, line + 1), QSize(size.width(), line)});
        views_[pane]->setGeometry({corner + QPoint(0, captionHeight()), size});
    }
}

} // namespace playbench::maze
