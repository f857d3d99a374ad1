#pragma once

#include "ui/drawing/widgets/controls.h"
#include "ui/session/stepping/display.h"
#include "ui/session/stepping/selection.h"

class QStackedWidget;
class QTabBar;
class QToolButton;

namespace combosheet {

/// The variables, and other pages that explain the moment. Each of those has a tab only while it
/// has something to show, or since the user asked for it.
class InspectorDock : public CardDock
{
public:
    InspectorDock(Playhead &playhead, QWidget *variables);

    void addPage(const QString &title, QWidget *page,
                 const std::function<bool()> &hasSomething = {});
    /// By its object name.
    void showPage(const QString &name);
    void refresh();

private:
    struct Page
    {
        std::function<bool()> hasSomething;
        bool isAskedFor = false;

        bool insists() const { return hasSomething && hasSomething(); }
    };

    Playhead &m_playhead;
    QLabel *m_title;
    QTabBar *m_tabs;
    QToolButton *m_close;
    QStackedWidget *m_stack;
    std::vector<Page> m_pages;
};

/// Adds "Breakpoints" and "Why?".
void addDebuggerPages(InspectorDock &inspector, Playhead &playhead, Selector &selector);

/// With `watches`, the user can add expressions of their own.
QWidget *makeVariablesPage(Playhead &playhead, Display &display, QStringList *watches = nullptr);
QWidget *makeCallsPage(Playhead &playhead);
/// What the user's code has printed so far.
QWidget *makeOutputPage(Playhead &playhead);
QWidget *makeBreakpointsPage(Playhead &playhead, Selector &selector);
/// "Why this value?": the steps that wrote the selected cell.
QWidget *makeHistoryPage(Playhead &playhead, Selector &selector);
QWidget *makeNotesPage(Document &document);

} // namespace combosheet
