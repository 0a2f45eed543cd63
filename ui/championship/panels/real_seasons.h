#pragma once

#include "ui/common/page/library_entry.h"
#include "ui/common/page/page.h"

class QComboBox;

namespace playbench::championship {

/// The Library's way to a real season.
LibraryEntries realSeasonEntries();

/// Opens real seasons. While one is open, it shows a list of the other years.
class RealSeasons : public QWidget {
public:
    explicit RealSeasons(Page& page);

    /// Offers the download and the import.
    void offer() { showOffer_(); }

private:
    QWidget* makeOffer();
    void chooseRelease();
    void open(const QStringList& paths, const QString& year);
    void refresh();

    Page& page_;
    QComboBox* years_;
    Callback showOffer_;
    QWidget* offerWindow_ = nullptr;
};

} // namespace playbench::championship
