#include "ui/championship/stage/title_view.h"

#include "core/championship/search/outlook.h"
#include "core/championship/tables/tables.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/visibility.h"

#include <QHeaderView>
#include <numeric>

namespace playbench::championship {
namespace {

constexpr size_t mostContenders = 20;

enum class Verdict { Open, Champion, IfOthersAllow };

Verdict verdictFor(const TitleOutlook& outlook, int driver, Place finish, int rival, Place rivalsPlace) {
    const auto clinch = std::ranges::find_if(
        outlook.clinches, [=](const Clinch& each) { return each.driver == driver && each.finish == finish; });
    if (clinch == outlook.clinches.end())
        return Verdict::Open;
    const auto onRival = std::ranges::find(clinch->conditions, rival, &Condition::rival);
    const bool hasOne = onRival != clinch->conditions.end();
    if (hasOne && rivalsPlace < onRival->atBest)
        return Verdict::Open;
    return clinch->conditions.size() > (hasOne ? 1U : 0U) ? Verdict::IfOthersAllow : Verdict::Champion;
}

/// Three letters, as on television, or initials where those are the same.
std::array<QString, 2> codesOf(const Scenario& season, std::array<int, 2> pair) {
    std::array<QString, 2> codes;
    for (size_t side = 0; side < pair.size(); ++side)
        codes[side] = shortName(season, pair[side]).left(3).toUpper();
    return codes[0] == codes[1] ? std::array<QString, 2>{"↓", "→"} : codes;
}

/// Each cell is tagged with the side, 0 or 1, that it makes champion.
Table gridOf(const Scenario& season, const TitleOutlook& outlook, std::array<int, 2> pair) {
    constexpr int mostPlaces = 20;
    std::vector<Place> places(
        std::min({static_cast<int>(season.system.racePoints.size()) + 1, outlook.unplaced - 1, mostPlaces}));
    std::iota(places.begin(), places.end(), 1);
    places.push_back(outlook.unplaced);
    const auto label = [&outlook](Place place) {
        return place == outlook.unplaced ? Message::verbatim("DNF") : Message::tr("P%1").with(place);
    };
    const std::array<QString, 2> codes = codesOf(season, pair);
    std::vector<Column> columns{{"place", ColumnType::Text, Message::verbatim("")}};
    std::vector<Row> rows;
    QHash<std::pair<qint64, QString>, QStringList> tags;
    for (const Place down : places) {
        columns.push_back({QString::number(down), ColumnType::Text, label(down)});
        rows.push_back({label(down)});
        for (const Place across : places) {
            const std::array verdicts{verdictFor(outlook, pair[0], down, pair[1], across),
                                      verdictFor(outlook, pair[1], across, pair[0], down)};
            const size_t side = verdicts[0] == Verdict::Open ? 1 : 0;
            const bool isImpossible = down == across && down != outlook.unplaced;
            const bool isDecided = !isImpossible && verdicts[side] != Verdict::Open;
            rows.back().emplace_back(isDecided
                                         ? codes[side] + (verdicts[side] == Verdict::Champion ? "" : "*")
                                     : isImpossible ? QString()
                                                    : "·");
            if (isDecided)
                tags[{std::ssize(rows) - 1, QString::number(across)}] << QString::number(side);
        }
    }
    Table table = makeTable(columns, std::move(rows));
    table.tags = [tags](qint64 row, const QString& column) { return tags.value({row, column}); };
    return table;
}

QVariant decorate(const Table& table, qint64 row, const QString& column, const Cell&, int role) {
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    const QStringList tags = table.tags(row, column);
    if (role == Qt::BackgroundRole && !tags.isEmpty())
        return blend(theme().surface, tags.first() == "0" ? 0x2b83e0 : 0xe8702a, 0.42);
    if (role != Qt::FontRole || column == "place")
        return {};
    QFont font;
    font.setPointSizeF(font.pointSizeF() * 0.8);
    return font;
}

} // namespace

TitleView::TitleView(const SeasonDocument& document, const SeasonClock& clock)
    : heading_(makeWrappedLabel({}, "strong")), sentences_(makeWrappedLabel()),
      assumptions_(makeWrappedLabel({}, "quiet")),
      grid_(new TableView("titleGrid", Ui::tr("Who is champion, by both drivers' places"))),
      derived_(
          document, this,
          [&document, &clock] {
              return [season = document.scenario(), round = clock.afterRound()](const Cancelled&) {
                  return find(season, round);
              };
          },
          [this](const Findings& findings) { present(findings); }) {
    sentences_->setObjectName("titleSentences");
    sentences_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    assumptions_->setObjectName("titleAssumptions");
    pickers_ = {makeComboBox("titleRows", Ui::tr("Driver"), {}, [this](int) { showPair(); }),
                makeComboBox("titleColumns", Ui::tr("Rival"), {}, [this](int) { showPair(); })};
    model_.setDecorator(decorate);
    grid_->setModel(&model_);
    grid_->verticalHeader()->hide();
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    grid_->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("DNF") + 8);
    grid_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    grid_->setTextElideMode(Qt::ElideNone);
    pickerRow_ = makeRow({makeForm({pickers_[0]}), makeForm({pickers_[1]}), nullptr});
    gridPart_ = makeColumn(
        {grid_,
         makeWrappedLabel(Ui::tr("The driver's place runs down, and the rival's across. A dot: not settled "
                                 "by these two places. A star: it also depends on the other rivals."),
                          "quiet")});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 5, 0, 0);
    layout->addWidget(
        makeScrolling(makeColumn({heading_, pickerRow_, sentences_, assumptions_, gridPart_, nullptr})));
    showJobOver(this, derived_.job(), "titleJob", Ui::tr("Working it out…"));
    connect(&clock, &SeasonClock::roundChosen, this, [this] { derived_.refresh(); });
}

TitleView::Findings TitleView::find(const Scenario& season, int afterRound) {
    Findings findings{season, titleOutlook(season, afterRound)};
    for (const Contender& contender : titleRace(season, afterRound))
        if (contender.canWin && findings.contenders.size() < mostContenders)
            findings.contenders.push_back(contender.driver);
    findings.assumptions = describeAssumptions(season, afterRound, findings.outlook).translated();
    return findings;
}

void TitleView::present(Findings findings) {
    findings_ = std::move(findings);
    const std::optional<int>& round = findings_.outlook.round;
    heading_->setText(
        round ? Ui::tr("Next: %1")
                    .arg(describeSession(findings_.season, *round, SessionType::Race).translated())
              : QString());
    assumptions_->setText(findings_.assumptions);
    assumptions_->setVisible(!findings_.assumptions.isEmpty());
    QStringList names;
    for (const int driver : findings_.contenders)
        names << shortName(findings_.season, driver);
    for (int side = 0; side < std::ssize(pickers_); ++side)
        showValue(pickers_[side], names, side);
    gridPart_->setVisible(!findings_.outlook.clinches.empty() && names.size() > 1);
    pickerRow_->setVisible(!gridPart_->isHidden());
    if (gridPart_->isHidden())
        showSentences();
    else
        showPair();
}

/// One driver's at a time: everybody's make a wall of text.
void TitleView::showSentences() {
    TitleOutlook own = findings_.outlook;
    QStringList lines;
    const int driver = pickerRow_->isHidden() ? -1 : findings_.contenders[pickers_[0]->currentIndex()];
    std::erase_if(own.clinches,
                  [driver](const Clinch& each) { return driver >= 0 && each.driver != driver; });
    if (driver >= 0 && own.clinches.empty())
        lines << Ui::tr("%1 cannot become champion in this race.").arg(pickers_[0]->currentText());
    else if (!findings_.season.rounds.empty())
        for (const Message& sentence : describeClinches(findings_.season, own))
            lines << "• " + sentence.translated();
    lines << QString();
    for (const Message& sentence : describeTeamMargins(findings_.season, own))
        lines << sentence.translated();
    sentences_->setText(lines.join('\n').trimmed());
}

void TitleView::showPair() {
    if (pickers_[0]->currentIndex() == pickers_[1]->currentIndex())
        showValue(pickers_[pickers_[1]->hasFocus() ? 0 : 1], pickers_[0]->currentIndex() == 0 ? 1 : 0);
    showSentences();
    model_.setTable(gridOf(findings_.season, findings_.outlook,
                           {findings_.contenders[pickers_[0]->currentIndex()],
                            findings_.contenders[pickers_[1]->currentIndex()]}));
    grid_->setFixedHeight((grid_->verticalHeader()->defaultSectionSize() * (model_.rowCount() + 2)) + 6);
}

} // namespace playbench::championship
