#pragma once

#include "ui/drawing/widgets/controls.h"
#include "ui/session/stepping/playhead.h"
#include "ui/session/stepping/selection.h"

class QStackedWidget;
class QTabBar;

namespace combosheet {

/// Pages that explain the moment, a tab each.
class InspectorDock : public CardDock
{
public:
    InspectorDock();

    void addPage(const QString &title, QWidget *page);
    /// By its object name.
    void showPage(const QString &name);

private:
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
};

/// With `watches`, the user can add expressions of their own.
QWidget *makeVariablesPage(Playhead &playhead, QStringList *watches = nullptr);
QWidget *makeCallsPage(Playhead &playhead);
/// What the user's code has printed so far.
QWidget *makeOutputPage(Playhead &playhead);
QWidget *makeBreakpointsPage(Playhead &playhead, Selector &selector);
/// "Why this value?": the steps that wrote the selected cell.
QWidget *makeHistoryPage(Playhead &playhead, Selector &selector);
QWidget *makeNotesPage(Document &document);

} // namespace combosheet
