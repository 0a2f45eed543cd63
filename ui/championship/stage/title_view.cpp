#include "ui/championship/stage/title_view.h"

#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace playbench::championship {
namespace {

QString joined(const std::vector<Message>& sentences, const QString& bullet, const QString& separator) {
    QStringList lines;
    for (const Message& sentence : sentences)
        lines << bullet + sentence.translated();
    return lines.join(separator);
}

} // namespace

TitleView::TitleView(const SeasonDocument& document, const SeasonClock& clock)
    : heading_(makeWrappedLabel({}, "strong")), sentences_(makeWrappedLabel()),
      assumptions_(makeWrappedLabel({}, "quiet")),
      contenders_(new TableView("contenders", Ui::tr("Who can still win"))),
      report_(
          document, this,
          [&clock] { return std::bind_front(titleReport, clock.shown(), clock.afterRound()); },
          [this](const TitleReport& report) { present(report); }) {
    sentences_->setObjectName("titleSentences");
    sentences_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    assumptions_->setObjectName("titleAssumptions");
    model_.setDecorator([](const Table&, qint64, const QString& column, const Cell&, int role) {
        return column == "chance" && role == Qt::TextAlignmentRole
                   ? QVariant(int(Qt::AlignRight | Qt::AlignVCenter))
                   : QVariant();
    });
    contenders_->setModel(&model_);
    contenders_->verticalHeader()->hide();
    contenders_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 5, 0, 0);
    layout->addWidget(makeScrolling(makeColumn({heading_, contenders_, sentences_, assumptions_, nullptr})));
    showJobOver(this, report_.job(), "titleJob", Ui::tr("Working it out…"));
    connect(&clock, &SeasonClock::roundChosen, this, [this] { report_.refresh(); });
}

void TitleView::present(const TitleReport& report) {
    constexpr int mostRowsInView = 6;
    heading_->setText(report.heading.translated());
    sentences_->setText(joined(report.sentences, "• ", "\n"));
    assumptions_->setText(joined(report.assumptions, {}, " "));
    model_.setTable(report.contenders);
    contenders_->setVisible(report.contenders.rowCount > 1);
    if (contenders_->isHidden())
        return;
    QHeaderView& header = *contenders_->horizontalHeader();
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
    const int rows = std::min(model_.rowCount(), mostRowsInView);
    contenders_->setFixedHeight((contenders_->verticalHeader()->defaultSectionSize() * rows) +
                                header.sizeHint().height() + 4);
}

} // namespace playbench::championship
