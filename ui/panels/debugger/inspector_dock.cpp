#include "ui/panels/debugger/inspector_dock.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace combosheet {

InspectorDock::InspectorDock(Playhead &playhead, QWidget *variables)
    : CardDock("inspector-dock", Tr::tr("Variables")), m_playhead(playhead),
      m_title(makeLabel(windowTitle(), "title")), m_tabs(new QTabBar), m_close(new QToolButton),
      m_stack(new QStackedWidget)
{
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tabs->setObjectName("inspector-tabs");
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    setRole(m_tabs, "quiet");
    m_close->setObjectName("inspector-close");
    m_close->setText("×");
    m_close->setAccessibleName(Tr::tr("Close"));
    setRole(m_close, "heading");
    layOut(&titleRow(), {m_title, m_tabs, Spacer, m_close})->setSpacing(0);
    body().addWidget(m_stack);
    addPage(windowTitle(), variables, [] { return true; });

    connect(m_tabs, &QTabBar::currentChanged, this, &InspectorDock::refresh);
    connect(m_close, &QToolButton::clicked, this, [this] {
        m_pages[m_tabs->currentIndex()].isAskedFor = false;
        refresh();
    });
    connect(&playhead, &Playhead::moved, this, &InspectorDock::refresh);
    connect(&playhead.document(), &Document::changed, this, &InspectorDock::refresh);
}

void InspectorDock::addPage(const QString &title, QWidget *page,
                            const std::function<bool()> &hasSomething)
{
    m_pages.push_back({hasSomething});
    m_stack->addWidget(page);
    m_tabs->addTab(title);
    refresh();
}

void InspectorDock::showPage(const QString &name)
{
    const int index = m_stack->indexOf(m_stack->findChild<QWidget *>(name));
    m_pages[index].isAskedFor = !m_pages[index].insists();
    show();
    refresh();
    m_tabs->setCurrentIndex(index);
}

void InspectorDock::refresh()
{
    const QSignalBlocker blocker(m_tabs);
    // Notes must not go as their last letter is deleted.
    if (const auto *notes = m_stack->findChild<QWidget *>("notes"); notes && notes->hasFocus())
        m_pages[m_stack->currentIndex()].isAskedFor = true;
    int shownCount = 0;
    for (int index = 0; const Page &page : m_pages) {
        const bool isShown = page.isAskedFor || page.insists();
        if (!isShown && m_tabs->currentIndex() == index)
            m_tabs->setCurrentIndex(0);
        if (m_tabs->isTabVisible(index) != isShown) {
            m_tabs->setTabVisible(index, isShown);
            m_tabs->updateGeometry();
        }
        shownCount += isShown ? 1 : 0;
        ++index;
    }
    const int current = m_tabs->currentIndex();
    m_stack->setCurrentIndex(current);
    // Our own variables are few enough to be shown whole. The user's may have to scroll.
    const bool areOurs = !m_playhead.run().isUserCode(m_playhead.cursor().segment().phase);
    const int variables = areOurs ? m_stack->findChild<QWidget *>("variables")->minimumHeight() : 0;
    const int asked = m_stack->currentWidget()->minimumHeight();
    m_stack->setMinimumHeight(current == 0 ? std::clamp(variables, zoomed(66), zoomed(134))
                              : asked > 0  ? asked
                                           : zoomed(120));
    m_title->setVisible(shownCount == 1);
    m_tabs->setVisible(shownCount > 1);
    m_close->setVisible(!m_pages[current].insists());
}

void addDebuggerPages(InspectorDock &inspector, Playhead &playhead, Selector &selector)
{
    inspector.addPage(Tr::tr("Breakpoints"), makeBreakpointsPage(playhead, selector),
                      [&playhead] { return !playhead.document().board().breakpoints.empty(); });
    inspector.addPage(Tr::tr("Why?"), makeHistoryPage(playhead, selector));
}

} // namespace combosheet
