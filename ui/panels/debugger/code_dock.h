#pragma once

#include "ui/drawing/widgets/controls.h"
#include "ui/panels/debugger/shown_listing.h"
#include "ui/session/stepping/display.h"
#include "ui/session/stepping/notices.h"

class QMenu;
class QToolButton;

namespace combosheet {

class CodeList;

/// The running phase as pseudocode, VBA or Python, and the choice of its method. Any other phase
/// can be browsed, until the next step.
class CodeDock : public CardDock
{
public:
    CodeDock(Playhead &playhead, Display &display, Notices &notices, int textSize = 13);

    const Phase *phase() const;
    /// On the line that has the keyboard focus, else on the lit one.
    void toggleLineBreakpoint();

private:
    void refresh();
    /// Null for pseudocode.
    const CodeLanguage *chosenLanguage() const;
    void showLines();
    void fillNotationMenu(QMenu &menu);
    void fillPhaseMenu(QMenu &menu);
    void fillMethodMenu(QMenu &menu);
    void fillPassesMenu(QMenu &menu);
    void choose(const Methods &methods);
    void toggleRow(int row);

    Playhead &m_playhead;
    Display &m_display;
    Notices &m_notices;
    QToolButton *m_methodButton;
    QToolButton *m_notationButton;
    CodeList *m_code;
    std::unique_ptr<ShownListing> m_listing;
    const Phase *m_browsed = nullptr;
    long long m_browsedAtStep = 0;
};

} // namespace combosheet
