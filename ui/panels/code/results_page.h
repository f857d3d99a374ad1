#pragma once

#include "ui/session/stepping/code_checker.h"
#include "ui/session/stepping/notices.h"

#include <QWidget>

namespace combosheet {

/// A verdict for each phase. A click on one that failed opens its shrunk board.
QWidget *makeResultsPage(CodeChecker &checker, Notices &notices);

} // namespace combosheet
