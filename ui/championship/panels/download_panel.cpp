#include "ui/championship/panels/download_panel.h"

#include "ui/championship/panels/season_download.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/notice_bar.h"

#include <QHideEvent>
#include <QProgressBar>

namespace playbench::championship {
namespace {

class DownloadPanel : public QWidget {
public:
    explicit DownloadPanel(std::function<void(const Inputs&)> onPages) : onPages_(std::move(onPages)) {
        year_->setValue(year_->maximum());
        button_->setProperty("role", "primary");
        progress_->setAccessibleName(Ui::tr("Progress"));
        progress_->setTextVisible(false);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(makeColumn(
            {makeRow({makeForm({year_}), button_}), progress_, notice_, nullptr,
             makeWrappedLabel(Ui::tr("Results come from Jolpica F1 (jolpi.ca), under CC BY-NC-SA 4.0: for "
                                     "non-commercial use, with credit."),
                              "quiet")}));
        stop();
    }

protected:
    void hideEvent(QHideEvent* event) override {
        if (!event->spontaneous())
            stop();
    }

private:
    void stop() {
        if (download_) {
            download_->disconnect();
            download_->deleteLater();
        }
        download_ = nullptr;
        progress_->hide();
        button_->setText(Ui::tr("Download"));
    }

    void toggle() {
        notice_->hide();
        if (download_)
            return stop();
        download_ = new SeasonDownload(year_->value(), {}, this);
        button_->setText(Ui::tr("Cancel"));
        progress_->setRange(0, 0);
        progress_->show();
        connect(download_, &SeasonDownload::progressed, this, [this](int done, int known) {
            notice_->hide();
            progress_->setRange(0, known);
            progress_->setValue(done);
        });
        connect(download_, &SeasonDownload::waiting, this, [this](int milliseconds) {
            notice_->inform({}, Ui::tr("Jolpica is busy. Trying again in %1 s…").arg(milliseconds / 1'000));
        });
        connect(download_, &SeasonDownload::failed, this, [this](const QString& reason) {
            stop();
            notice_->refuse(reason);
        });
        connect(download_, &SeasonDownload::finished, this, [this](const Inputs& pages) {
            QMetaObject::invokeMethod(this, [this, pages] { onPages_(pages); }, Qt::QueuedConnection);
            window()->close();
        });
        download_->start();
    }

    std::function<void(const Inputs&)> onPages_;
    SeasonDownload* download_ = nullptr;
    QSpinBox* year_ =
        makeSpinBox("downloadYear", Ui::tr("Season"), 1950, QDate::currentDate().year(), [](int) {});
    QPushButton* button_ = makeButton("download", {}, {}, [this] { toggle(); });
    QProgressBar* progress_ = new QProgressBar;
    NoticeBar* notice_ = new NoticeBar("downloadNotice");
};

} // namespace

QWidget* makeDownloadPanel(std::function<void(const Inputs&)> onPages) {
    return new DownloadPanel(std::move(onPages));
}

} // namespace playbench::championship
