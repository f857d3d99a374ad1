#pragma once

#include "ui/grid/grid_view.h"

namespace combosheet {

/// Keeps a grid as large as fits, in the middle of whatever room a layout gives it.
class GridBox : public QWidget
{
public:
    /// Headers grow by `headerScale` on top of the zoom.
    explicit GridBox(double headerScale = 1);

    GridView &view() { return *m_view; }
    void display(const std::shared_ptr<const Snapshot> &snapshot, Layer layer);

protected:
    void resizeEvent(QResizeEvent *) override;

private:
    void fitView();

    GridView *m_view;
    double m_headerScale;
};

} // namespace combosheet
