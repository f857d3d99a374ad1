#include "core/code/vba/area_actions.h"

#include "core/code/vba/library.h"

namespace combosheet::vba {

Value readArea(CellStore &cells, Area area)
{
    if (area.count() == 1)
        return cells.read(area.corner);
    Value array = arrayValue({{1, area.rows}, {1, area.columns}});
    std::vector<Value> &items = array.as<Aggregate>().items;
    std::ranges::fill(items, asVariant({}));
    for (const Cell cell : cells.usedCells(area))
        items[(cell.column - area.corner.column) * area.rows + cell.row - area.corner.row] =
            cells.read(cell);
    return array;
}

/// An array of one row or one column is repeated. Beyond any other, Excel writes #N/A.
static Value itemForCell(const Aggregate &array, std::size_t row, std::size_t column)
{
    if (array.bounds.empty() || array.bounds.size() > 2)
        fail(TypeMismatch);
    const std::size_t rows = array.bounds.size() == 2 ? array.bounds.front().count() : 1;
    const std::size_t columns = array.bounds.back().count();
    row = rows == 1 ? 0 : row;
    column = columns == 1 ? 0 : column;
    return row < rows && column < columns ? plain(array.items[column * rows + row])
                                          : textValue("#N/A");
}

void writeArea(CellStore &cells, Area area, const Value &value)
{
    if (value.type == Type::Empty || (value.type == Type::String && value.text().empty())) {
        cells.clear(area);
        return;
    }
    const auto bytes = static_cast<std::size_t>(area.count()) * sizeof(Value);
    Budget::requireRoom(bytes);
    Budget::spend(bytes * 4);
    for (int row = 0; row < area.rows; ++row) {
        for (int column = 0; column < area.columns; ++column) {
            cells.write({area.corner.row + row, area.corner.column + column},
                        value.type == Type::Array ? itemForCell(value.as<Aggregate>(), row, column)
                                                  : value);
        }
    }
}

void shiftCells(CellStore &cells, Area area, bool isSideways, bool makesRoom)
{
    const Area strip =
        Area::around(area, {isSideways ? Cell{area.corner.row, Area::SheetColumns - 1}
                                       : Cell{Area::SheetRows - 1, area.corner.column}});
    const Cell step = isSideways ? Cell{0, area.columns} : Cell{area.rows, 0};
    std::map<Cell, Value> moved;
    for (const Cell cell : cells.usedCells(strip)) {
        moved.try_emplace(cell);
        const Cell to = makesRoom ? cell + step : cell - step;
        if (strip.contains(to))
            moved[to] = cells.read(cell);
    }
    for (const auto &[cell, value] : moved)
        cells.write(cell, value);
}

void paste(Environment &environment, CellStore &cells, Area destination, Pasted what)
{
    if (!environment.clipboard)
        fail(SheetError);
    const auto [from, source] = *environment.clipboard;
    const Value content = readArea(*from, source);
    const std::vector<CellStore::Format> formats = from->formatsIn(source);
    if (environment.isClipboardCut) {
        from->clearFormats(source);
        from->clear(source);
        environment.clipboard.reset();
    }
    // A destination that holds whole copies is tiled with them.
    const bool isTiled =
        destination.rows % source.rows == 0 && destination.columns % source.columns == 0;
    for (int row = 0; row < (isTiled ? destination.rows : 1); row += source.rows) {
        for (int column = 0; column < (isTiled ? destination.columns : 1);
             column += source.columns) {
            Budget::spend(256);
            const Area tile =
                Area::checked(destination.corner.row + row, destination.corner.column + column,
                              source.rows, source.columns);
            if (what != Pasted::Formats)
                writeArea(cells, tile, content);
            if (what != Pasted::Values)
                cells.pasteFormats(tile, formats);
        }
    }
}

Cell edgeFrom(CellStore &cells, Cell start, long long direction)
{
    const int down = (direction == Down || direction == 4) - (direction == Up || direction == 3);
    const int right =
        (direction == ToRight || direction == 2) - (direction == ToLeft || direction == 1);
    if (down == 0 && right == 0)
        fail(SheetError);
    const auto after = [&](Cell cell) { return Cell{cell.row + down, cell.column + right}; };
    const auto isFilled = [&](Cell cell) {
        Budget::spend(sizeof(Value));
        return cells.read(cell).type != Type::Empty;
    };

    if (isFilled(start) && isFilled(after(start))) {
        while (isFilled(after(start)))
            start = after(start);
        return start;
    }
    const Cell border{down == 0  ? start.row
                      : down < 0 ? 0
                                 : Area::SheetRows - 1,
                      right == 0  ? start.column
                      : right < 0 ? 0
                                  : Area::SheetColumns - 1};
    std::vector<Cell> way = cells.usedCells(Area::around({start}, {border}));
    if (down + right < 0)
        std::ranges::reverse(way);
    const auto found =
        std::ranges::find_if(way, [&](Cell cell) { return cell != start && isFilled(cell); });
    return found == way.end() ? border : *found;
}

Area regionAround(const CellStore &cells, Area area)
{
    for (long long before = 0; before != area.count();) {
        before = area.count();
        const Area withRim{area.corner.above().left(), area.rows + 2, area.columns + 2};
        for (const Cell cell : cells.usedCells(withRim)) {
            if (!cells.isBlank(cell))
                area = Area::around(area, {cell});
        }
    }
    return area;
}

} // namespace combosheet::vba
