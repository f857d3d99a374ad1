#pragma once

class QWidget;

// The pages of the Inspector, besides Variables.
namespace combosheet {

class Session;

QWidget *makeBreakpointsPage(Session &session);
/// "Why this value?": the steps that wrote the selected cell.
QWidget *makeHistoryPage(Session &session);
QWidget *makeNotesPage(Session &session);

} // namespace combosheet
