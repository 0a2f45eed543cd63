#include "ui/common/jobs/blocking_job.h"

#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>

namespace playbench {

Result<std::any> runWithProgress(QWidget* parent, const QString& label,
                                 const std::function<std::any(const Cancelled&)>& work) {
    QEventLoop loop;
    LatestJob job;
    std::optional<Result<std::any>> outcome;
    job.run([work](const Cancelled& cancelled) { return Result<std::any>(work(cancelled), {}); },
            [&](Result<std::any> value) {
                outcome.emplace(std::move(value));
                loop.quit();
            });
    QObject::connect(&job, &LatestJob::statusChanged, &loop, [&](LatestJob::Status status) {
        if (status == LatestJob::Status::Failed)
            outcome.emplace(job.failure());
        loop.quit();
    });
    // Until the dialog is up to block it, input waits, so that nothing is edited meanwhile.
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (outcome)
        return std::move(*outcome);

    QProgressDialog dialog({}, Ui::tr("Cancel"), 0, 0, parent);
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog.setLabelText(label);
    dialog.setWindowModality(Qt::ApplicationModal);
    trackProgress(dialog.findChild<QProgressBar*>(), job);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    dialog.show();
    loop.exec();
    return outcome ? std::move(*outcome) : Result<std::any>(Problems());
}

} // namespace playbench
