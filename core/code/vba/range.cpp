#include "core/code/vba/range.h"

#include "core/code/vba/application.h"
#include "core/code/vba/area_actions.h"
#include "core/code/vba/conversion.h"
#include "core/code/vba/library.h"

namespace combosheet::vba {

static bool isValueMember(Member member)
{
    return member == "value" || member == "value2" || member == "formula"
           || member == "formular1c1";
}

/// The cell, row or column of an area at a place counted from 0, which may lie beyond it.
static Area unitAt(Area area, Range::Unit unit, long long index)
{
    const Cell corner = area.corner;
    if (unit == Range::Unit::Rows)
        return Area::checked(corner.row + index, corner.column, 1, area.columns);
    if (unit == Range::Unit::Columns)
        return Area::checked(corner.row, corner.column + index, area.rows, 1);
    return Area::checked(corner.row + index / area.columns, corner.column + index % area.columns);
}

static long long unitCount(Area area, Range::Unit unit)
{
    return unit == Range::Unit::Cells  ? area.count()
           : unit == Range::Unit::Rows ? area.rows
                                       : area.columns;
}

const Range *Range::in(const Value &value)
{
    return dynamic_cast<const Range *>(value.body.get());
}

const Range &Range::required(const Value &value)
{
    const auto *range = dynamic_cast<const Range *>(&objectIn(value));
    if (!range)
        fail(TypeMismatch);
    return *range;
}

Value Range::of(Environment &environment, CellStore &sheet, std::vector<Area> areas)
{
    Value value = newObject<Range>(environment, sheet, areas.front());
    auto &range = value.as<Range>();
    range.m_charge.add(areas.size() * sizeof(Area));
    range.m_furtherAreas.assign(areas.begin() + 1, areas.end());
    return value;
}

std::vector<Area> Range::areas() const
{
    std::vector<Area> all{m_area};
    all.insert(all.end(), m_furtherAreas.begin(), m_furtherAreas.end());
    return all;
}

std::string Range::shown() const
{
    const bool isElsewhere = &m_sheet != &m_environment.sheets.all().front();
    return (isElsewhere ? m_sheet.name + '!' : "") + referenceTo(m_area, false, false)
           + (m_furtherAreas.empty() ? "" : ",…");
}

Value Range::get(Member member, const Arguments &arguments)
{
    if (member.key.starts_with("formula") && m_area.count() == 1)
        return asVariant(converted(m_sheet.read(m_area.corner), Type::String));
    if (member.isDefault() ? arguments.isEmpty() : isValueMember(member))
        return indexed(readArea(m_sheet, m_area), arguments);
    if (std::optional<Value> value = relative(member, arguments))
        return *value;
    if (std::optional<Value> value = property(member, arguments))
        return *value;
    if (isFormatName(member.key))
        return formatting(m_sheet, areas()).as<Object>().get(member, arguments);
    return perform(member, arguments) ? truthValue(true) : Object::get(member, arguments);
}

void Range::set(Member member, const Arguments &arguments, const Value &value)
{
    if (member.isDefault() ? arguments.isEmpty() : isValueMember(member)) {
        const Value content = plain(value);
        for (const Area part : areas())
            writeArea(m_sheet, part, content);
    } else if (isFormatName(member.key)) {
        formatting(m_sheet, areas()).as<Object>().set(member, arguments, value);
    } else if (member == "name") {
        m_environment.names->add(value, {&m_sheet, areas()});
    } else {
        Object::set(member, arguments, value);
    }
}

Enumerator Range::enumerate()
{
    return [this, part = std::size_t{0}, index = 0LL]() mutable -> std::optional<Value> {
        for (; part <= m_furtherAreas.size(); ++part, index = 0) {
            const Area current = part == 0 ? m_area : m_furtherAreas[part - 1];
            if (index < unitCount(current, m_unit))
                return rangeAt(unitAt(current, m_unit, index++), m_unit);
        }
        return std::nullopt;
    };
}

/// The members that give another range.
std::optional<Value> Range::relative(Member member, const Arguments &arguments) const
{
    const auto [row, column] = m_area.corner;
    if (member.isDefault() || member == "item")
        return item(m_unit, arguments);
    if (member == "cells")
        return item(Unit::Cells, arguments);
    if (member == "rows")
        return item(Unit::Rows, arguments);
    if (member == "columns")
        return item(Unit::Columns, arguments);
    if (member == "range")
        return rangeWithin(arguments);
    if (member == "offset") {
        std::vector<Area> moved = areas();
        for (Area &part : moved) {
            part = Area::checked(part.corner.row + arguments.wholeOr(0, 0, "rowoffset"),
                                 part.corner.column + arguments.wholeOr(0, 1, "columnoffset"),
                                 part.rows, part.columns);
        }
        return of(m_environment, m_sheet, std::move(moved));
    }
    if (member == "resize") {
        return rangeAt(Area::checked(row, column, arguments.wholeOr(m_area.rows, 0, "rowsize"),
                                     arguments.wholeOr(m_area.columns, 1, "columnsize")));
    }
    if (member == "end")
        return rangeAt({edgeFrom(m_sheet, m_area.corner, arguments.whole(0, "direction"))});
    if (member == "currentregion")
        return rangeAt(regionAround(m_sheet, m_area));
    if (member == "entirerow")
        return rangeAt({{row, 0}, m_area.rows, Area::SheetColumns}, Unit::Rows);
    if (member == "entirecolumn")
        return rangeAt({{0, column}, Area::SheetRows, m_area.columns}, Unit::Columns);
    return std::nullopt;
}

std::optional<Value> Range::property(Member member, const Arguments &arguments) const
{
    if (member == "row")
        return wholeValue(m_area.corner.row + 1);
    if (member == "column")
        return wholeValue(m_area.corner.column + 1);
    if (member == "count")
        return converted(wholeValue(count(), Type::LongLong), Type::Long);
    if (member == "countlarge")
        return wholeValue(count(), Type::LongLong);
    if (member == "text")
        return asVariant(converted(m_sheet.read(m_area.corner), Type::String));
    if (member == "address")
        return textValue(address(arguments));
    if (member == "worksheet" || member == "parent")
        return worksheetOf(m_environment, m_sheet);
    // In points, with every cell of Excel's standard size.
    constexpr double CellWidth = 48;
    constexpr double CellHeight = 15;
    if (member == "left" || member == "width")
        return realValue(CellWidth * (member == "left" ? m_area.corner.column : m_area.columns));
    if (member == "top" || member == "height")
        return realValue(CellHeight * (member == "top" ? m_area.corner.row : m_area.rows));
    return std::nullopt;
}

bool Range::perform(Member member, const Arguments &arguments) const
{
    if (member == "clearcontents" || member == "clear" || member == "clearformats") {
        for (const Area part : areas()) {
            if (member != "clearformats")
                m_sheet.clear(part);
            if (member != "clearcontents")
                m_sheet.clearFormats(part);
        }
    } else if (member == "copy" || member == "cut") {
        m_environment.clipboard = {&m_sheet, m_area};
        m_environment.isClipboardCut = member == "cut";
        if (const Value &destination = arguments.optional(0, "destination");
            !destination.isMissing())
            paste(m_environment, required(destination).sheet(), required(destination).area(),
                  Pasted::All);
    } else if (member == "pastespecial") {
        constexpr int OnlyFormats = -4122;
        constexpr int OnlyValues = -4163;
        if (arguments.wholeOr(0, 2, "skipblanks") != 0 || arguments.wholeOr(0, 3, "transpose") != 0
            || arguments.wholeOr(0, 1, "operation") > 0)
            refuseUnsupported("PasteSpecial Operation, SkipBlanks, Transpose");
        const long long what = arguments.wholeOr(0, 0, "paste");
        paste(m_environment, m_sheet, m_area,
              what == OnlyFormats  ? Pasted::Formats
              : what == OnlyValues ? Pasted::Values
                                   : Pasted::All);
    } else if (member == "select" || member == "activate") {
        if (member == "select" || !m_sheet.selection.contains(m_area.corner))
            m_sheet.selection = m_area;
        m_sheet.activeCell = m_area.corner;
    } else if (member == "delete" || member == "insert") {
        const long long shift =
            arguments.wholeOr(m_area.rows > m_area.columns ? ToLeft : Up, 0, "shift");
        const bool isSideways =
            m_area.rows == Area::SheetRows
            || (m_area.columns < Area::SheetColumns && (shift == ToLeft || shift == ToRight));
        shiftCells(m_sheet, m_area, isSideways, member == "insert");
    } else {
        return isAmong(member.key, "autofit borderaround calculate");
    }
    return true;
}

Value Range::rangeAt(Area area, Unit unit) const
{
    Value value = newObject<Range>(m_environment, m_sheet, area, unit);
    value.as<Range>().m_charge.add(sizeof(Range));
    return value;
}

Value Range::item(Unit unit, const Arguments &arguments) const
{
    if (arguments.isEmpty())
        return unit == Unit::Cells ? of(m_environment, m_sheet, areas()) : rangeAt(m_area, unit);
    if (const Value &column = arguments.optional(1, "columnindex"); !column.isMissing()) {
        return rangeAt(Area::checked(m_area.corner.row + arguments.wholeOr(1, 0, "rowindex") - 1,
                                     m_area.corner.column + columnNumber(column) - 1));
    }
    const Value &index = arguments.required(0, "rowindex");
    if (index.type == Type::String && index.text().find(':') != std::u16string_view::npos) {
        const Area named = areasNamed(toUtf8(index.text())).front(); // As in Columns("D:I").
        const Cell last = named.last();
        const bool isRows = unit == Unit::Rows;
        return rangeAt(
            Area::around(unitAt(m_area, unit, isRows ? named.corner.row : named.corner.column),
                         unitAt(m_area, unit, isRows ? last.row : last.column)),
            unit);
    }
    return rangeAt(unitAt(m_area, unit, columnNumber(index) - 1), unit);
}

/// `Range("A1")` is this range's own corner.
Value Range::rangeWithin(const Arguments &arguments) const
{
    const auto areasOf = [this](const Value &value) {
        const Range *range = in(value);
        if (!range)
            return m_environment.names->areasOf(toUtf8(toText(value)), m_sheet);
        // A bare Range(corner, corner) is on the sheet of its corners.
        const bool isBare = &m_sheet == &m_environment.sheets.active();
        return SheetAreas{isBare ? &range->m_sheet : &m_sheet, range->areas()};
    };
    const Value &first = arguments.required(0, "cell1");
    const Value &second = arguments.optional(1, "cell2");
    auto [sheet, parts] = areasOf(second.isMissing() ? plain(first) : first);
    if (!second.isMissing())
        parts = {Area::around(parts.front(), areasOf(second).areas.front())};
    for (Area &part : parts)
        part = Area::checked(m_area.corner.row + part.corner.row,
                             m_area.corner.column + part.corner.column, part.rows, part.columns);
    return of(m_environment, *sheet, std::move(parts));
}

long long Range::count() const
{
    long long total = unitCount(m_area, m_unit);
    for (const Area part : m_furtherAreas)
        total += m_unit == Unit::Cells ? part.count() : 0;
    return total;
}

std::string Range::address(const Arguments &arguments) const
{
    const bool isRowFixed = arguments.wholeOr(1, 0, "rowabsolute") != 0;
    const bool isColumnFixed = arguments.wholeOr(1, 1, "columnabsolute") != 0;
    const bool isInNumbers = arguments.wholeOr(1, 2, "referencestyle") != 1;
    const Range *origin = in(arguments.optional(4, "relativeto"));
    std::string text;
    for (const Area part : areas()) {
        text += text.empty() ? "" : ",";
        text += isInNumbers ? numberedReferenceTo(part, isRowFixed, isColumnFixed,
                                                  origin ? origin->m_area.corner : Cell())
                            : referenceTo(part, isRowFixed, isColumnFixed);
    }
    return arguments.wholeOr(0, 3, "external") != 0 ? "[Book1]" + m_sheet.name + '!' + text : text;
}

} // namespace combosheet::vba
