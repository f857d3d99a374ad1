#pragma once

#include "ui/widgets/card_dock.h"

class QTabBar;

namespace combosheet {

class Session;

/// Variables, breakpoints, "Why this value?" and notes, a tab each.
class InspectorDock : public CardDock
{
public:
    enum class Page { Variables, Breakpoints, History, Notes };

    explicit InspectorDock(Session &session);

    void showPage(Page page);

private:
    QTabBar *m_tabs;
};

} // namespace combosheet
