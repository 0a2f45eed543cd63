#include "ui/championship/panels/share_panel.h"

#include "core/championship/model/sessions.h"
#include "core/championship/tables/stewards_log.h"
#include "ui/championship/stage/poster.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/visibility.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QPainter>
#include <QSettings>

namespace playbench::championship {
namespace {

class Preview : public QWidget {
public:
    void setImage(const QImage& image) {
        image_ = image;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const double ratio = devicePixelRatioF();
        QImage scaled = image_.scaled(size() * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(ratio);
        QPainter(this).drawImage(QPointF((width() - (scaled.width() / ratio)) / 2, 0), scaled);
    }

private:
    QImage image_;
};

class SharePanel : public QWidget {
public:
    SharePanel(SeasonDocument& document, const SeasonClock& clock) : document_(document), clock_(clock) {
        const Callback refreshSoon = refreshWhenShown(this, [this] { refresh(); });
        topic_ = makeComboBox("topic", Ui::tr("What to share"), {}, [=](int) { refreshSoon(); });
        dark_ = makeCheckBox("darkPicture", Ui::tr("Dark"), [=](bool isOn) {
            QSettings().setValue("darkPicture", isOn);
            refreshSoon();
        });
        showValue(dark_, QSettings().value("darkPicture", true).toBool());
        QToolButton* logo = makeMenuButton("logo", Ui::tr("Logo"), "image", [this](QMenu& menu) {
            menu.addAction(Ui::tr("Choose a picture…"), this, [this] { chooseLogo(); });
            menu.addAction(Ui::tr("Remove the logo"), this, [this] { setLogo({}); })
                ->setEnabled(!season().logo.isEmpty());
        });
        QPushButton* copy = makeButton("copyPicture", Ui::tr("Copy the picture"), {}, [this] {
            QApplication::clipboard()->setImage(imageOf(poster()));
            say(Ui::tr("The picture is on the clipboard."));
        });
        copy->setProperty("role", "primary");
        status_->setObjectName("shared");
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(makeRow({topic_, makeNameField(document, "shareName"), logo, dark_}));
        layout->addWidget(preview_, 1);
        layout->addWidget(
            makeRow({copy, makeButton("copyText", Ui::tr("Copy as text"), "copy", [this] { copyText(); }),
                     makeButton("savePicture", Ui::tr("Save…"), "save", [this] { save(); }), status_}));
        status_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        connect(&document, &DocumentBase::changed, this, refreshSoon);
        connect(&clock, &SeasonClock::roundChosen, this, refreshSoon);
    }

private:
    [[nodiscard]] const Scenario& season() const { return document_.scenario(); }
    [[nodiscard]] Bulletin bulletin() const {
        const auto [topic, session] = topics_.value(topic_->currentIndex());
        return bulletinOn(clock_.shown(), topic, clock_.afterRound(), {session, document_.isOnScratch()});
    }
    [[nodiscard]] Poster poster() const { return {bulletin(), clock_.shown(), dark_->isChecked()}; }

    void say(const QString& text, const char* role = "good") {
        status_->setText(text);
        setRole(status_, role);
    }

    void refresh() {
        const Scenario shown = clock_.shown();
        const std::pair<Topic, int> chosen = topics_.value(topic_->currentIndex());
        const Round round = shown.rounds.value(std::min(clock_.afterRound(), roundsRun(shown)) - 1);
        topics_.clear();
        QStringList names;
        const auto offer = [&](Topic topic, bool exists, const QString& name, int session = -1) {
            if (!exists)
                return;
            topics_.emplaceBack(topic, session);
            names << name;
        };
        offer(Topic::Drivers, true, Ui::tr("Drivers"));
        offer(Topic::Teams, !season().teams.isEmpty() && !season().system.teamPoints.isEmpty(),
              Ui::tr("Teams"));
        for (int index = 0; index < round.sessions.size(); ++index)
            offer(Topic::Race, !round.sessions[index].results.isEmpty(),
                  sessionName(round, index).translated(), index);
        offer(Topic::Grid, roundsRun(season()) > 0, Ui::tr("Grid"));
        offer(Topic::Title, roundsRun(shown) > 0 && !isOver(shown, clock_.afterRound()),
              Ui::tr("Title race"));
        offer(Topic::Penalties, penaltiesTable(shown, clock_.afterRound()).rowCount > 0,
              Ui::tr("Stewards' log"));
        showValue(topic_, names, static_cast<int>(std::max<qsizetype>(0, topics_.indexOf(chosen))));
        preview_->setImage(imageOf(poster()));
        say(roundsRun(season()) > 1 ? Ui::tr("For an earlier round, use the main window's timeline.")
                                    : QString(),
            "quiet");
    }

    void copyText() {
        const QString text = chatText(bulletin());
        QApplication::clipboard()->setText(text);
        say(Message::tr("%n character(s), ready for a chat.", nullptr, static_cast<int>(text.size()))
                .translated());
    }

    void save() {
        static const QStringList endings{"png", "svg", "pdf"};
        const QString name = (document_.baseName() + '-' + topic_->currentText().toLower());
        const auto [path, filter] = askFileToSave(
            this, Ui::tr("Save the picture"), name + ".png",
            {Ui::tr("PNG images (*.png)"), Ui::tr("SVG drawings (*.svg)"), Ui::tr("PDF documents (*.pdf)")});
        if (path.isEmpty())
            return;
        const qsizetype typed = endings.indexOf(QFileInfo(path).suffix().toLower());
        const QString ending = endings.value(typed < 0 ? filter : typed);
        const std::optional<Problem> failure =
            ending == "svg" ? writeFile(path, FilesInUse::exportGuard(), svgOf(poster()))
            : ending == "pdf"
                ? writeFile(path, FilesInUse::exportGuard(), pdfOf(poster(), bulletin().heading))
                : writeFile(path, FilesInUse::exportGuard(),
                            [this](QIODevice& file) { return imageOf(poster()).save(&file, "PNG"); });
        say(failure ? describe(*failure).translated() : Ui::tr("Saved %1").arg(QFileInfo(path).fileName()),
            failure ? "bad" : "good");
    }

    /// It is kept in the scenario, so it is made small.
    void chooseLogo() {
        const QString path =
            askFilesToOpen(this, Ui::tr("Logo"), {Ui::tr("Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp)")})
                .value(0);
        if (path.isEmpty())
            return;
        const QImage image(path);
        if (image.isNull())
            return say(Ui::tr("“%1” is not a picture that can be read.").arg(QFileInfo(path).fileName()),
                       "bad");
        QBuffer png;
        image.scaled(image.size().boundedTo({400, 224}), Qt::KeepAspectRatio, Qt::SmoothTransformation)
            .save(&png, "PNG");
        setLogo(QString::fromLatin1(png.data().toBase64()));
    }

    void setLogo(const QString& logo) {
        document_.edit(Ui::tr("Change “%1”").arg(Ui::tr("Logo")),
                       [&logo](Scenario& next) { next.logo = logo; });
    }

    SeasonDocument& document_;
    const SeasonClock& clock_;
    QList<std::pair<Topic, int>> topics_; ///< Each with its session, where it is of one.
    QComboBox* topic_;
    QCheckBox* dark_;
    Preview* preview_ = new Preview;
    QLabel* status_ = makeWrappedLabel();
};

} // namespace

QWidget* makeSharePanel(SeasonDocument& document, const SeasonClock& clock) {
    return new SharePanel(document, clock);
}

} // namespace playbench::championship
