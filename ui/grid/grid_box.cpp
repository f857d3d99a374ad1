#include "ui/grid/grid_box.h"

#include "ui/theme/appearance.h"

namespace combosheet {

GridBox::GridBox(double headerScale) : m_view(new GridView(this)), m_headerScale(headerScale)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(m_view);
    connect(m_view->model(), &QAbstractItemModel::modelReset, this, &GridBox::fitView);
}

void GridBox::display(const std::shared_ptr<const Snapshot> &snapshot, Layer layer)
{
    m_view->display(snapshot, layer);
}

void GridBox::resizeEvent(QResizeEvent *)
{
    fitView();
}

void GridBox::fitView()
{
    m_view->fitInto(size(), m_headerScale * zoomed(100) / 100);
    m_view->move((width() - m_view->width()) / 2, (height() - m_view->height()) / 2);
}

} // namespace combosheet
