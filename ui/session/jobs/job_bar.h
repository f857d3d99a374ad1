#pragma once

#include "ui/session/jobs/job.h"

class QWidget;

namespace combosheet {

/// A job's progress, and a button to cancel it. It is there only while the job takes its time.
QWidget *makeJobBar(Job &job, const QString &title);

} // namespace combosheet
