#include "ui/widgets/card_dock.h"

#include "ui/theme/appearance.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QFrame>

namespace combosheet {

CardDock::CardDock(const QString &name, const QString &title) : QDockWidget(title)
{
    setObjectName(name);
    // Not floating: with this title bar there would be no button to bring it back.
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    setTitleBarWidget(makeFrame("dockTitle"));
    setWidget(makeFrame("dockBody"));
    m_titleRow = makeRow(titleBarWidget());
    m_titleRow->setContentsMargins(zoomed(9), zoomed(6), zoomed(7), zoomed(3));
    m_body = makeColumn(widget(), 0, 4);
    m_body->setContentsMargins(1, 0, 1, zoomed(6));
}

} // namespace combosheet
