#include "ui/panels/debugger/code_list.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace combosheet {

static int codeMarginWidth()
{
    return zoomed(24);
}

class CodeList::Delegate : public QAbstractItemDelegate
{
public:
    explicit Delegate(CodeList &list) : QAbstractItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        if (!m_list.m_showsRealCode)
            return {0, m_list.m_rowHeight};
        const QRect text = QFontMetrics(m_list.m_codeFont)
                               .boundingRect(textRect(m_list.viewport()->rect(), index),
                                             Qt::TextWordWrap, index.data().toString().trimmed());
        return {0, text.height() + zoomed(3)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = currentTheme();
        painter->save();
        if (index.data(LitRole).toBool())
            painter->fillRect(option.rect, theme.accentTint);
        if (option.state & QStyle::State_HasFocus) {
            painter->setPen(theme.accent);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->setFont(m_list.m_codeFont);
        painter->setPen(theme.text);
        painter->drawText(textRect(option.rect, index),
                          Qt::AlignVCenter
                              | (m_list.m_showsRealCode ? Qt::TextWordWrap : Qt::TextDontClip),
                          index.data().toString().trimmed());

        const auto dot = static_cast<BreakpointDot>(index.data(DotRole).toInt());
        if (dot != BreakpointDot::None || option.state & QStyle::State_MouseOver)
            paintDot(
                *painter,
                {option.rect.left() + codeMarginWidth() / 2.0, QRectF(option.rect).center().y()},
                dot, zoomed(45) / 10.0, theme);
        painter->restore();
    }

private:
    QRect textRect(const QRect &row, const QModelIndex &index) const
    {
        const QString indent(2 * m_list.m_script[index.row()]->indent, ' ');
        const int margin = QFontMetrics(m_list.m_codeFont).horizontalAdvance(indent);
        return row.adjusted(codeMarginWidth() + std::min(margin, row.width() / 2), 0, 0, 0);
    }

    const CodeList &m_list;
};

CodeList::CodeList(int largestTextSize) : m_largestTextSize(largestTextSize)
{
    setAccessibleName(Tr::tr("Pseudocode"));
    setItemDelegate(new Delegate(*this));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void CodeList::display(const Script &script, const Line *lit, bool isRealCode)
{
    if (script != m_script) {
        clear();
        m_script = script;
        m_showsRealCode = isRealCode;
        setVerticalScrollBarPolicy(m_showsRealCode ? Qt::ScrollBarAlwaysOn
                                                   : Qt::ScrollBarAlwaysOff);
        for (const Line *line : script)
            addItem(indentedCode(*line));
        fitText();
    }
    for (int row = 0; row < count(); ++row) {
        item(row)->setData(LitRole, script[row] == lit);
        if (script[row] == lit)
            scrollToItem(item(row), isRealCode ? PositionAtCenter : EnsureVisible);
    }
}

void CodeList::fitText()
{
    // Below this the lines scroll instead.
    const int lowestRow = zoomed(14);
    const QSize room = viewport()->size();
    m_rowHeight =
        std::clamp(room.height() / std::max(1, count()), lowestRow, 2 * m_largestTextSize);
    m_codeFont = codeFont(codeSizeFitting(m_script, room.width() - codeMarginWidth(),
                                          std::min<double>(m_largestTextSize, m_rowHeight / 1.2)));
    if (m_showsRealCode)
        m_codeFont = codeFont(m_largestTextSize * 0.9);
    scheduleDelayedItemsLayout();
}

void CodeList::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    fitText();
}

void CodeList::mousePressEvent(QMouseEvent *event)
{
    QListWidget::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && event->button() == Qt::LeftButton
        && event->pos().x() < codeMarginWidth())
        emit lineToggled(index.row());
}

void CodeList::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event) && currentItem())
        emit lineToggled(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace combosheet
