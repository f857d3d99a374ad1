#pragma once

#include "core/model/address.h"

#include <QHash>
#include <QList>
#include <QObject>
#include <QRect>

namespace combosheet {

class Document;
class Playhead;

/// The selected positions, which every layer shows, and the layer that they were selected in.
struct Selection
{
    Address current;
    QList<QRect> ranges{QRect(0, 0, 1, 1)}; ///< x is the column, y the row.

    static Selection of(Address address)
    {
        return {address, {QRect(address.cell.column, address.cell.row, 1, 1)}};
    }

    QRect bounds() const
    {
        QRect all;
        for (const QRect &range : ranges)
            all |= range;
        return all;
    }

    bool contains(Cell cell) const
    {
        return std::ranges::any_of(
            ranges, [&](const QRect &range) { return range.contains(cell.column, cell.row); });
    }

    bool isOneCell() const { return bounds().size() == QSize(1, 1); }
    bool operator==(const Selection &) const = default;
};

enum class Tool { Select, Paint, Move };

/// What every grid has selected, and the tool in hand. Both always suit the board on screen,
/// and each board keeps its own selection.
class Selector : public QObject
{
    Q_OBJECT

public:
    explicit Selector(Playhead &playhead);

    const Selection &selection() const { return m_selection; }
    void select(const Selection &selection);
    /// The first cell is selected from the start, but no grid shows that until the user has
    /// selected.
    bool isRevealed() const { return m_isRevealed; }
    void reveal();

    Tool tool() const { return m_tool; }
    Orb brush() const { return m_brush; }
    void setTool(Tool tool, std::optional<Orb> brush = {});

signals:
    /// Not when another board brings its own: a new snapshot then follows.
    void selectionChanged();
    void toolChanged();

private:
    void followBoard(const Document &document);

    Selection m_selection;
    bool m_isRevealed = false;
    QString m_boardName;
    QHash<QString, Selection> m_ofOtherBoards;
    Tool m_tool = Tool::Select;
    Orb m_brush = Orb::Red;
};

} // namespace combosheet
