#include "ui/common/jobs/job_card.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/floating.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QLocale>
#include <QProgressBar>

namespace playbench {

void showJobOver(QWidget* host, LatestJob& job, const QString& name, const QString& label,
                 Qt::Alignment alignment) {
    using enum LatestJob::Status;
    auto* card = named(new QFrame, name, label);
    const bool isInline = alignment.testFlag(Qt::AlignJustify);
    QLabel* text = makeWrappedLabel();
    text->setMinimumWidth(text->fontMetrics().averageCharWidth() * 27);
    auto* bar = named(new QProgressBar, name + "Progress", label);
    bar->setTextVisible(false);
    bar->setFixedHeight(6);
    setRole(bar, "thin");
    trackProgress(bar, job);
    QPushButton* button = makeButton(name + "Button", Ui::tr("Cancel"), {},
                                     [&job] { job.status() == Slow ? job.stop() : job.resume(); });
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(isInline ? QMargins() : QMargins(10, 7, 7, 7));
    layout->addWidget(makeColumn({text, bar}), 1);
    layout->addWidget(button);
    floatOver(host, card, alignment);
    // The bar alone seems to stand still on a long job.
    QObject::connect(bar, &QProgressBar::valueChanged, text, [=, &job] {
        if (const std::optional<double> share = job.progress(); share && job.status() == Slow)
            text->setText(label + ' ' + QLocale().toString(*share * 100, 'f', 1) + '%');
    });

    QObject::connect(&job, &LatestJob::statusChanged, card, [=, &job](LatestJob::Status status) {
        text->setText(status == Stopped ? Ui::tr("Stopped before it was done.") : label);
        setRole(card, isInline ? "" : "card");
        if (status == Failed) {
            text->setText(job.failure().message.translated());
            setRole(card, "alarm");
        }
        bar->setVisible(status == Slow);
        button->setText(status == Slow ? Ui::tr("Cancel") : Ui::tr("Try again"));
        card->setVisible(status != Quick);
    });
}

void trackProgress(QProgressBar* bar, const LatestJob& job) {
    constexpr int steps = 1'000;
    const auto update = [bar, &job] {
        const std::optional<double> share = job.progress();
        bar->setMaximum(share ? steps : 0);
        bar->setValue(qRound(share.value_or(0) * steps));
    };
    QObject::connect(&job, &LatestJob::progressed, bar, update);
    QObject::connect(&job, &LatestJob::statusChanged, bar, update);
    update();
}

} // namespace playbench
