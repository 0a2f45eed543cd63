#include "ui/championship/panels/real_seasons.h"

#include "core/scenario/load.h"
#include "ui/championship/panels/download_panel.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"
#include "ui/common/widgets/visibility.h"

#include <QFileInfo>
#include <QSettings>

namespace playbench::championship {
namespace {

constexpr auto pathsKey = "seasonRelease/paths";
constexpr auto yearsKey = "seasonRelease/years";

QStringList remembered(const char* key) {
    return QSettings().value(key).toStringList();
}

QString titleFor(const QString& year) {
    return "Formula 1 " + year;
}

} // namespace

LibraryEntries realSeasonEntries() {
    const auto offer = [](Page& page) {
        static_cast<RealSeasons*>(page.findChild<QWidget*>("realSeasons"))->offer();
    };
    return {{"real-season", Ui::tr("Open a real season…"), {}, "download", offer}};
}

RealSeasons::RealSeasons(Page& page)
    : page_(page),
      years_(makeComboBox(
          "realSeason", Ui::tr("Season"), {},
          [this](int index) {
              // The list is filled anew, which must wait until the box has finished with it.
              QMetaObject::invokeMethod(
                  this, [this, year = years_->itemText(index)] { open(remembered(pathsKey), year); },
                  Qt::QueuedConnection);
          })),
      showOffer_(
          lazyToolWindow(&page, Ui::tr("Open a real season"), {480, 380}, [this] { return makeOffer(); })) {
    auto* layout = new QHBoxLayout(this);
    setObjectName("realSeasons");
    layout->setContentsMargins({});
    layout->addWidget(makeForm({years_}));
    connect(&page.baseDocument(), &DocumentBase::statusChanged, this, &RealSeasons::refresh);
    connect(&page.baseDocument(), &DocumentBase::replaced, this, &RealSeasons::refresh);
}

void RealSeasons::refresh() {
    const Origin& origin = page_.baseDocument().origin();
    const QStringList years = remembered(yearsKey);
    const auto year = std::ranges::find(years, origin.id);
    const bool isReal = origin.type == Origin::Type::RealSeason && year != years.end();
    if (isReal)
        showValue(years_, years, static_cast<int>(year - years.begin()));
    setVisible(isReal);
}

QWidget* RealSeasons::makeOffer() {
    QLabel* help =
        makeWrappedLabel(Ui::tr("Get <b>f1db-csv.zip</b> from <a href='%1'>F1DB's releases</a> (CC BY 4.0). "
                                "It has every season since 1950, and needs no connection afterwards.")
                             .arg("https://github.com/f1db/f1db/releases/latest"));
    help->setTextFormat(Qt::RichText);
    help->setOpenExternalLinks(true);
    QPushButton* again = makeButton("reopenRelease", Ui::tr("Use the last one again"), {},
                                    [this] { open(remembered(pathsKey), {}); });
    offerWindow_ =
        makeColumn({makeLabel(Ui::tr("Every season, from F1DB"), "heading"), help,
                    makeRow({makeButton("importRelease", Ui::tr("Choose the file…"), "import",
                                        [this] { chooseRelease(); }),
                             again, nullptr}),
                    makeLabel(Ui::tr("One season, downloaded now"), "heading"),
                    makeDownloadPanel([this](const Inputs& pages) { emit page_.importRequested({pages}); })});
    onVisibilityChanged(offerWindow_, again, [again](bool) {
        again->setVisible(QFileInfo::exists(remembered(pathsKey).value(0)));
    });
    return offerWindow_;
}

void RealSeasons::chooseRelease() {
    if (const QStringList paths = askFilesToOpen(offerWindow_, Ui::tr("F1DB's release"),
                                                 {Ui::tr("F1DB's CSV files (*.zip *.csv)")});
        !paths.isEmpty())
        open(paths, {});
}

/// With no year it learns which there are, and opens the newest.
void RealSeasons::open(const QStringList& paths, const QString& year) {
    if (offerWindow_)
        offerWindow_->window()->close();
    const ImportOptions options{.kind = page_.baseDocument().kind().name,
                                .settings = year.isEmpty() ? Settings() : Settings{{"season", year}}};
    Result<AnyScenario> season =
        resultWithProgress(page_.window(), Ui::tr("Reading…"), [=](const Cancelled& cancelled) {
            ImportOptions watched = options;
            watched.cancelled = cancelled;
            return loadPaths(paths, watched);
        });
    const auto question = std::ranges::find(season.problems(), "which-season", &Problem::code);
    if (year.isEmpty() && question != season.problems().end()) {
        const QStringList years = question->question->choices;
        QSettings().setValue(pathsKey, paths);
        QSettings().setValue(yearsKey, years);
        return open(paths, years.first());
    }
    if (season) {
        // That it is that year's Formula 1 goes without saying here.
        std::erase_if(season->notes, [](const Problem& note) { return note.severity == Severity::Note; });
        emit page_.scenarioRead(
            *season, {.type = Origin::Type::RealSeason,
                      .title = year.isEmpty() ? QFileInfo(paths.first()).completeBaseName() : titleFor(year),
                      .id = year,
                      .inputs = paths});
    } else {
        page_.notice().report(season.problems());
    }
    refresh();
}

} // namespace playbench::championship
