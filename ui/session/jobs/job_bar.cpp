#include "ui/session/jobs/job_bar.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace combosheet {

QWidget *makeJobBar(Job &job, const QString &title)
{
    constexpr int Resolution = 1000;
    auto *bar = new QWidget;
    auto *progress = new QProgressBar;
    progress->setRange(0, Resolution);
    progress->setTextVisible(false);
    progress->setMinimumWidth(zoomed(120));
    progress->setAccessibleName(title);

    QPushButton *cancel = makeButton(Tr::tr("Cancel"), [&job] { job.cancel(); });
    layOut(makeRow(bar), {makeLabel(title, "muted"), progress, cancel});

    auto *poll = new QTimer(bar);
    poll->setInterval(100);
    QObject::connect(poll, &QTimer::timeout, bar, [&job, bar, progress] {
        progress->setValue(qRound(job.fraction() * Resolution));
        bar->show();
    });
    const auto follow = [&job, bar, poll] {
        if (job.isRunning())
            return poll->start();
        poll->stop();
        bar->hide();
    };
    QObject::connect(&job, &Job::runningChanged, bar, follow);
    bar->hide();
    follow();
    return bar;
}

} // namespace combosheet
