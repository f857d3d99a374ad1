#include "ui/drawing/painting/variables_painter.h"

#include "core/io/tr.h"

#include <QPainter>

namespace combosheet {
namespace {

/// Places variables from left to right and downwards. Without a painter it only measures.
class VariablesLayout
{
public:
    VariablesLayout(QPainter *painter, int width, const Theme &theme)
        : m_painter(painter), m_right(width - Margin), m_theme(theme)
    {
    }

    /// Returns the height taken.
    int place(const VariablesPicture &variables)
    {
        const auto isGrid = [](const ShownVariable &variable) {
            return variable.table && !variable.table->cells.empty()
                   && !variable.table->cells[0].empty();
        };
        for (const BuiltInVariable &variable : variables.builtIn)
            variable.isList ? placeList(variable) : placeInColumn(variable);
        if (!variables.builtIn.empty())
            return m_bottom;
        for (const ShownVariable &variable : variables.own) {
            if (!isGrid(variable))
                placeValue(variable);
        }
        endRow();
        for (const ShownVariable &variable : variables.own) {
            if (isGrid(variable))
                placeTable(toQString(variable.name), *variable.table);
        }
        return m_bottom;
    }

private:
    static constexpr int Margin = 9;
    static constexpr int RowHeight = 20;

    int room() const { return m_right - Margin; }
    void endRow() { m_next = {Margin, m_bottom}; }
    int widthOf(const QString &text) const { return QFontMetrics(m_font).horizontalAdvance(text); }

    QRect take(QSize size, int gapAfter = 14)
    {
        if (m_next.x() + size.width() > m_right)
            endRow();
        const QRect box(m_next, size);
        m_next.rx() += size.width() + gapAfter;
        m_bottom = std::max(m_bottom, box.bottom() + 3);
        return box;
    }

    void write(const QRect &box, const QString &words, const QColor &color,
               Qt::Alignment alignment = Qt::AlignCenter)
    {
        if (!m_painter)
            return;
        m_painter->setFont(m_font);
        m_painter->setPen(color);
        m_painter->drawText(box, static_cast<int>(alignment),
                            QFontMetrics(m_font).elidedText(words, Qt::ElideRight, box.width()));
    }

    void writeChip(const QRect &box, const QString &text, bool isChanged, const QColor &frame)
    {
        if (!m_painter)
            return;
        m_painter->setPen(isChanged ? m_theme.accent : frame);
        m_painter->setBrush(isChanged ? m_theme.accentTint : m_theme.card);
        m_painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        write(box, text, m_theme.text);
    }

    /// Ours stand in two columns, so that they hold still from step to step.
    void placeInColumn(const BuiltInVariable &variable)
    {
        const QString name = toQString(variable.name);
        const QString text = toQString(variable.items.front().text);
        const QRect box = take({room() / 2, RowHeight}, 0);
        m_font = textFont(13);
        const int nameWidth = std::max(68, widthOf(name) + 4);
        write(box, name, m_theme.mutedText, Qt::AlignVCenter);
        m_font = codeFont(14);
        writeChip({box.left() + nameWidth, box.top(), widthOf(text) + 8, RowHeight}, text,
                  variable.items.front().isChanged, m_theme.card);
    }

    void placeList(const BuiltInVariable &list)
    {
        const QString name = toQString(list.name);
        endRow();
        m_font = textFont(13);
        write(take({widthOf(name) + 6, RowHeight}, 0), name, m_theme.mutedText, Qt::AlignVCenter);
        m_font = codeFont(14);
        for (const BuiltInVariable::Item &item : list.items) {
            const QString text = toQString(item.text);
            writeChip(take({widthOf(text) + 8, RowHeight}, 3), text, item.isChanged,
                      m_theme.border);
        }
    }

    void placeValue(const ShownVariable &variable)
    {
        const QString name = toQString(variable.name);
        const QString text = toQString(variable.text).simplified();
        m_font = codeFont(14);
        const int nameWidth = widthOf(name) + 5;
        // Room for two digits, so that the row holds still while a loop counts.
        const int valueWidth = widthOf(text.rightJustified(2)) + 8;
        const QRect box = take({std::min(nameWidth + valueWidth, room()), RowHeight + 2});
        write(box, name, m_theme.mutedText, Qt::AlignVCenter);
        writeChip(box.adjusted(nameWidth, 0, 0, 0), text, variable.isChanged, m_theme.card);
    }

    /// The name stands over the numbers of the rows. A list that is too long for the width wraps.
    void placeTable(const QString &name, const ShownTable &table)
    {
        m_font = codeFont(12);
        int columns = 0;
        QSize cell(20, 17);
        for (const std::vector<std::string> &row : table.cells) {
            columns = std::max(columns, static_cast<int>(row.size()));
            for (const std::string &text : row)
                cell.rwidth() = std::clamp(widthOf(toQString(text)) + 5, cell.width(), 64);
        }
        const QString title = table.isCutShort ? name + "…" : name;
        const int left = widthOf(title.rightJustified(3)) + 5;
        const int abreast = std::clamp((room() - left) / cell.width(), 1, std::max(1, columns));
        if (table.hasRows)
            cell.setWidth(std::min(cell.width(), (room() - left) / std::max(1, columns)));
        const auto placeOf = [&](int row, int column) {
            return table.hasRows ? QPoint(column, row + 1)
                                 : QPoint(column % abreast, column / abreast * 2 + 1);
        };
        const int rows = placeOf(static_cast<int>(table.cells.size()) - 1, columns - 1).y() + 1;
        const QRect box =
            take({left + (table.hasRows ? columns : abreast) * cell.width(), rows * cell.height()});
        const auto boxAt = [&](QPoint place) {
            return QRect(box.topLeft()
                             + QPoint(left + place.x() * cell.width(), place.y() * cell.height()),
                         cell);
        };

        write({box.topLeft(), QSize(left, cell.height())}, title, m_theme.mutedText,
              Qt::AlignVCenter);
        for (int column = 0; column < columns; ++column)
            write(boxAt(placeOf(0, column) - QPoint(0, 1)),
                  QString::number(table.firstColumn + column), m_theme.faintText);
        for (int row = 0; row < std::ssize(table.cells); ++row) {
            if (table.hasRows)
                write(boxAt(placeOf(row, -1)), QString::number(table.firstRow + row),
                      m_theme.faintText);
            for (int column = 0; const std::string &text : table.cells[row]) {
                writeChip(boxAt(placeOf(row, column)), toQString(text),
                          std::ranges::count(table.changed, Cell{row, column}) > 0,
                          m_theme.gridLine);
                ++column;
            }
        }
    }

    QPainter *m_painter;
    int m_right;
    const Theme &m_theme;
    QFont m_font;
    int m_bottom = 0;
    QPoint m_next{Margin, 0};
};

} // namespace

VariablesPicture::VariablesPicture(const Cursor &cursor, bool withWork)
    : builtIn(builtInVariablesAt(cursor, withWork)), own(shownVariablesAt(cursor))
{
}

int VariablesPicture::heightFor(int width) const
{
    return VariablesLayout(nullptr, width, themeOf(ThemeId::Light)).place(*this);
}

void VariablesPicture::paint(QPainter &painter, int width, const Theme &theme) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    VariablesLayout(&painter, width, theme).place(*this);
}

QStringList VariablesPicture::lines() const
{
    QStringList lines;
    for (const ShownVariable &variable : own)
        lines << toQString(variable.name + " = " + variable.text);
    for (const BuiltInVariable &variable : builtIn) {
        lines << toQString(variable.name) + " =";
        for (const BuiltInVariable::Item &item : variable.items)
            lines.last() += ' ' + toQString(item.text);
    }
    return lines;
}

} // namespace combosheet
