#pragma once

#include "ui/common/page/library_entry.h"

#include <QTimer>
#include <QWidget>

class QListWidget;
class QListWidgetItem;
class QBoxLayout;

namespace playbench {

class MainWindow;

/// Thumbnails of recent files, examples and puzzles. It lies over the tabs, and is deleted as it closes.
class Library : public QWidget {
public:
    /// The game in view comes first, after any recent files. It opens scrolled to where a player last was.
    explicit Library(MainWindow& window);

private:
    struct Tile {
        QListWidgetItem* item;
        const Kind* kind; ///< Null for a recent file, which finds its own tab.
        LibraryEntry entry;
    };

    [[nodiscard]] LibraryEntries entriesOf(const Kind& kind) const;
    [[nodiscard]] LibraryEntries recentFiles() const;
    void addShelf(const QString& title, const Kind* kind, const LibraryEntries& entries);
    void startAt(const QString& id);
    void drawNextThumbnail();
    void choose(const QListWidgetItem* item);

    MainWindow& window_;
    QBoxLayout* shelves_ = nullptr;
    std::vector<Tile> tiles_;
    size_t drawn_ = 0;
    QTimer drawing_; ///< One thumbnail a turn of the event loop, so that the window opens at once.
};

} // namespace playbench
