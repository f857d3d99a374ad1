#include "ui/panels/grid/layer_card.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace combosheet {

GridBox::GridBox(double headerScale) : m_view(new GridView(this)), m_headerScale(headerScale)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(m_view);
    connect(m_view->model(), &QAbstractItemModel::modelReset, this, &GridBox::fitView);
    connect(m_view, &GridView::cropped, this, &GridBox::fitView);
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

static constexpr int CardTitleHeight = 28;
static constexpr int CardMargin = 7;

LayerCard::LayerCard(QWidget *parent, double textScale)
    : QFrame(parent), m_title(makeLabel({}, "title")), m_range(makeLabel({}, "muted")),
      m_box(new GridBox(textScale))
{
    setRole(this, "card");
    setFocusProxy(m_box);
    m_title->setFixedHeight(zoomed(CardTitleHeight * textScale));
    if (textScale != 1)
        setStyleSheet(QString("QLabel { font-size: %1px; }").arg(zoomed(13 * textScale)));
    m_range->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_range->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    QBoxLayout *heading = layOut(makeRow(), {m_title, {m_range, 1}});
    QBoxLayout *column = makeColumn(this, 0, 0);
    column->setContentsMargins(zoomed(CardMargin), 0, zoomed(CardMargin), zoomed(CardMargin));
    layOut(column, {heading, {m_box, 1}});
}

QSize LayerCard::margins()
{
    constexpr int Borders = 2;
    return {2 * zoomed(CardMargin) + Borders,
            zoomed(CardTitleHeight) + zoomed(CardMargin) + Borders};
}

void LayerCard::display(const std::shared_ptr<const Snapshot> &snapshot, const Layer *layer,
                        const QString &title, const QString &remark)
{
    m_title->setText(title.isEmpty() ? toQString(layer->title()) : title);
    m_range->setText(remark.isEmpty() ? toQString(rangeOf(snapshot->rules(), layer)) : remark);
    view().display(snapshot, layer);
    hideRangeIfCramped();
}

void LayerCard::hideRangeIfCramped()
{
    m_range->setVisible(m_title->sizeHint().width() + m_range->sizeHint().width()
                            + margins().width() + zoomed(6)
                        <= width());
}

} // namespace combosheet
