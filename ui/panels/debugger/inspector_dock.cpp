#include "ui/panels/debugger/inspector_dock.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace combosheet {

InspectorDock::InspectorDock()
    : CardDock("inspector-dock", Tr::tr("Inspector")), m_tabs(new QTabBar),
      m_pages(new QStackedWidget)
{
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->setMinimumHeight(zoomed(70));
    m_tabs->setObjectName("inspector-tabs");
    m_tabs->setExpanding(false);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);

    layOut(&titleRow(), {m_tabs, Spacer});
    body().addWidget(m_pages);
}

void InspectorDock::addPage(const QString &title, QWidget *page)
{
    m_pages->addWidget(page);
    m_tabs->addTab(title);
}

void InspectorDock::showPage(const QString &name)
{
    show();
    m_tabs->setCurrentIndex(m_pages->indexOf(m_pages->findChild<QWidget *>(name)));
}

} // namespace combosheet
