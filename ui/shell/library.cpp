#include "ui/shell/library.h"

#include "core/scenario/load.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/puzzle/puzzle_guide.h"
#include "ui/common/puzzle/puzzle_shelf.h"
#include "ui/common/puzzle/stars.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/pages.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QWheelEvent>

#include <numeric>

namespace playbench {
namespace {

QSize thumbnailSize(const QWidget& widget) {
    return QSize(9, 5) * widget.fontMetrics().height();
}

/// Rows of tiles, as tall as they need: the whole Library scrolls, and no shelf does.
class Shelf : public QListWidget {
public:
    Shelf() {
        setRole(this, "shelf");
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setSelectionMode(NoSelection);
        setWordWrap(true);
        setIconSize(thumbnailSize(*this));
        setGridSize(iconSize() + QSize(18, (fontMetrics().height() * 2) + 14));
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        viewport()->setCursor(Qt::PointingHandCursor);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QListWidget::resizeEvent(event);
        const int across = std::max(1, (width() - 1) / gridSize().width());
        setFixedHeight(((count() + across - 1) / across * gridSize().height()) + 2);
    }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QIcon thumbnailOf(const Result<AnyScenario>& scenario, const QString& icon, const QWidget& shelf) {
    const QSize size = thumbnailSize(shelf);
    QPixmap card(size * shelf.devicePixelRatioF());
    card.setDevicePixelRatio(shelf.devicePixelRatioF());
    card.fill(Qt::transparent);
    QPainter painter(&card);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(theme().line);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(QRectF({}, size).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const PicturePainter paint = scenario ? viewOf(*scenario->kind).paint : PicturePainter();
    const QRect inside = QRect({}, size).adjusted(3, 3, -3, -3);
    if (paint) {
        // The games draw for a projector, so the picture is made large and then shrunk.
        const QPixmap large =
            drawPicture(paint, {{.scenario = scenario->value, .time = -1}}, inside.size() * 3, 1);
        painter.drawPixmap(inside, large.scaled(inside.size() * shelf.devicePixelRatioF(),
                                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else {
        QRect square(0, 0, size.height() / 2, size.height() / 2);
        square.moveCenter(inside.center());
        lineIcon(icon).paint(&painter, square);
    }
    painter.end();
    return card;
}

/// For a file of puzzles: "★★☆" for one, and "★ 5/9" for a pack of three. Empty for any other.
QString starsOfFile(const AnyScenario& scenario) {
    const GameView view = viewOf(*scenario.kind);
    const QList<int> stars = view.puzzles ? starsInPack(view.puzzles(), scenario) : QList<int>();
    if (stars.size() <= 1)
        return stars.isEmpty() ? QString() : starsText(stars.first());
    return QString("★\u00a0%1/%2")
        .arg(std::accumulate(stars.begin(), stars.end(), 0))
        .arg(stars.size() * mostStars);
}

/// Those are under Exercise, beside the items that they go with.
bool isSheetsExample(const Kind& kind, const QString& name) {
    return std::ranges::any_of(classroom::itemsOf(kind.sheets), [&name](const classroom::Item& item) {
        return item.sheet->exampleOf(*item.function) == name;
    });
}

} // namespace

Library::Library(MainWindow& window) : window_(window) {
    setObjectName("libraryView");
    setAutoFillBackground(true);
    QLabel* greeting = makeWrappedLabel(Ui::tr("Playbench turns four programming exercises into games that "
                                               "you can build, play and export to CSV."),
                                        "strong");
    greeting->setObjectName("greeting");
    QWidget* top = makeRow({greeting, makeButton("closeLibrary", Ui::tr("Close (Esc)"), "close",
                                                 [this] { window_.closeLibrary(); })});
    static_cast<QBoxLayout*>(top->layout())->setStretch(0, 1);
    QWidget* shelves = makeColumn({});
    shelves_ = static_cast<QBoxLayout*>(shelves->layout());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 8, 0);
    layout->addWidget(top);
    layout->addWidget(makeScrolling(shelves), 1);

    addShelf(Ui::tr("Recent files"), nullptr, recentFiles());
    const Kind& inView = window.currentPage().baseDocument().kind();
    if (!inView.examples.empty())
        addShelf(inView.title.translated(), &inView, entriesOf(inView));
    for (const Kind& kind : window.games())
        if (kind.name != inView.name)
            addShelf(kind.title.translated(), &kind, entriesOf(kind));
    for (const Kind& kind : window.games())
        if (const GameView view = viewOf(kind); view.puzzles)
            addShelf(Ui::tr("%1: puzzles").arg(kind.title.translated()), &kind,
                     puzzleEntries(view.puzzles()));
    shelves_->addStretch(1);
    addAction(makeAction(this, "escapeLibrary", {}, {}, Qt::Key_Escape, [this] { window_.closeLibrary(); }));
    setFocusProxy(findChild<QListWidget*>());
    startAt(lastPuzzleEntry());
    connect(&drawing_, &QTimer::timeout, this, &Library::drawNextThumbnail);
    drawing_.start(0);
}

LibraryEntries Library::entriesOf(const Kind& kind) const {
    FileActions& files = window_.files();
    LibraryEntries entries;
    for (const Example& example : kind.examples)
        if (const QString name = example.name; !isSheetsExample(kind, name))
            entries.push_back({name, example.title.translated(), [name] { return loadExample(name); },
                               kind.name, [&files, name](Page& page) { files.openExample(page, name); }});
    entries.push_back({"new-" + kind.name, Ui::tr("Start from nothing"), {}, "new", [&files](Page& page) {
                           files.startNew(page);
                       }});
    if (const GameView view = viewOf(kind); view.entries)
        std::ranges::copy(view.entries(), std::back_inserter(entries));
    return entries;
}

LibraryEntries Library::recentFiles() const {
    // Reading a larger file for its thumbnail would hold the window up.
    constexpr qint64 mostBytesDrawn = 200'000;
    LibraryEntries entries;
    for (const QString& path : QSettings().value("recent").toStringList()) {
        const QFileInfo file(path);
        if (!file.isFile())
            continue;
        entries.push_back({path, file.completeBaseName(), {}, "open", [&window = window_, path](Page&) {
                               window.files().open({path});
                               Page& page = window.currentPage();
                               if (auto* guide = page.findChild<PuzzleGuide*>();
                                   guide && page.baseDocument().origin().path == path)
                                   guide->resume();
                           }});
        if (file.size() <= mostBytesDrawn)
            entries.back().scenario = [path] { return loadPaths({path}); };
    }
    return entries;
}

void Library::addShelf(const QString& title, const Kind* kind, const LibraryEntries& entries) {
    if (entries.empty())
        return;
    auto* shelf = named(new Shelf, "shelf-" + (kind ? kind->name : "recent"), title);
    QPixmap blank(thumbnailSize(*shelf));
    blank.fill(Qt::transparent);
    for (const LibraryEntry& entry : entries) {
        auto* item = new QListWidgetItem(blank, entry.title, shelf);
        item->setData(Qt::UserRole, entry.id);
        item->setToolTip(plainToolTip(kind ? entry.title : entry.id));
        item->setSizeHint(shelf->gridSize() - QSize(4, 4));
        tiles_.push_back({item, kind, entry});
    }
    connect(shelf, &QListWidget::itemClicked, this, &Library::choose);
    connect(shelf, &QListWidget::itemActivated, this, &Library::choose);
    connect(shelf, &QListWidget::currentItemChanged, this, [this, shelf](const QListWidgetItem* item) {
        auto* area = findChild<QScrollArea*>();
        const QPoint centre = shelf->mapTo(area->widget(), shelf->visualItemRect(item).center());
        // A tile that is being clicked must stay under the pointer.
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            area->ensureVisible(centre.x(), centre.y(), 0, shelf->gridSize().height() / 2);
    });
    shelves_->addWidget(makeLabel(title, "heading"));
    shelves_->addWidget(shelf);
}

/// Its shelf is scrolled to the top, with the keyboard on the tile.
void Library::startAt(const QString& id) {
    const auto tile = std::ranges::find(tiles_, id, [](const Tile& each) { return each.entry.id; });
    if (tile == tiles_.end())
        return;
    QListWidget* shelf = tile->item->listWidget();
    shelf->setCurrentItem(tile->item);
    setFocusProxy(shelf);
    // The shelves take a few rounds of layout to find their heights.
    QScrollBar* bar = findChild<QScrollArea*>()->verticalScrollBar();
    const QWidget* heading = shelves_->itemAt(shelves_->indexOf(shelf) - 1)->widget();
    const auto following = connect(
        bar, &QScrollBar::rangeChanged, this, [=] { bar->setValue(heading->y()); }, Qt::QueuedConnection);
    connect(bar, &QScrollBar::actionTriggered, this, [following] { disconnect(following); });
    // Its thumbnails are drawn first.
    std::ranges::stable_partition(tiles_,
                                  [shelf](const Tile& each) { return each.item->listWidget() == shelf; });
}

void Library::drawNextThumbnail() {
    if (drawn_ == tiles_.size() || isHidden())
        return drawing_.stop();
    const Tile& tile = tiles_[drawn_++];
    const Result<AnyScenario> scenario = tile.entry.scenario ? tile.entry.scenario() : Problems();
    tile.item->setIcon(thumbnailOf(scenario, tile.entry.icon, *this));
    if (scenario && !tile.kind)
        tile.item->setText((tile.entry.title + ' ' + starsOfFile(*scenario)).trimmed());
}

void Library::choose(const QListWidgetItem* item) {
    // A desktop that activates on one click sends both signals.
    if (isHidden())
        return;
    const Tile tile = *std::ranges::find(tiles_, item, &Tile::item);
    MainWindow& window = window_;
    window.closeLibrary();
    setLastPuzzleEntry({});
    // Queued, since it may ask a question, and this is deleted meanwhile.
    QMetaObject::invokeMethod(
        &window,
        [&window, tile] {
            Page& page = tile.kind ? window.pageFor(*tile.kind) : window.currentPage();
            window.showPage(page);
            tile.entry.open(page);
        },
        Qt::QueuedConnection);
}

} // namespace playbench
