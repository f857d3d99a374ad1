#pragma once

#include "ui/panels/grid/grid_view.h"

#include <QFrame>

class QLabel;

namespace combosheet {

/// Keeps a grid as large as fits, in the middle of whatever room a layout gives it.
class GridBox : public QWidget
{
public:
    /// Headers grow by `headerScale` on top of the zoom.
    explicit GridBox(double headerScale = 1);

    GridView &view() { return *m_view; }

protected:
    void resizeEvent(QResizeEvent *) override;

private:
    void fitView();

    GridView *m_view;
    double m_headerScale;
};

/// A grid on a card, under its layer's name and range.
class LayerCard : public QFrame
{
public:
    explicit LayerCard(QWidget *parent = nullptr, double textScale = 1);

    /// What the card needs around its grid at normal text scale.
    static QSize margins();

    GridView &view() { return m_box->view(); }
    /// The title defaults to the layer's name, and the remark to its range.
    void display(const std::shared_ptr<const Snapshot> &snapshot, const Layer *layer,
                 const QString &title = {}, const QString &remark = {});

protected:
    void resizeEvent(QResizeEvent *) override { hideRangeIfCramped(); }

private:
    void hideRangeIfCramped();

    QLabel *m_title;
    QLabel *m_range;
    GridBox *m_box;
};

} // namespace combosheet
