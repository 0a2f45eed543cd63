#pragma once

#include "ui/common/page/page.h"

class QComboBox;

namespace playbench::championship {

/// The way to real results: a line on the stage that says when a season is invented, and that then moves
/// between the seasons of a release that the user has.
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
    QLabel* words_;
    QWidget* button_;
    QComboBox* years_;
    Callback showOffer_;
    QWidget* offerWindow_ = nullptr;
};

} // namespace playbench::championship
