#pragma once

#include "core/code/vba/object.h"
#include "core/code/vba/worksheets.h"

namespace combosheet::vba {

struct SheetAreas
{
    CellStore *sheet;
    std::vector<Area> areas;
};

/// The workbook's `Names`: those that the code has given to ranges.
class RangeNames : public Object
{
public:
    explicit RangeNames(Worksheets &sheets) : m_sheets(sheets) {}

    std::string_view typeName() const override { return "Names"; }
    Value get(Member member, const Arguments &arguments) override;

    void add(const Value &name, SheetAreas range);
    /// By a name, or else by an address, which is on `usual` unless it begins with a sheet's name.
    /// Throws if the text is neither.
    SheetAreas areasOf(const std::string &text, CellStore &usual) const;

private:
    Worksheets &m_sheets;
    std::map<std::string, SheetAreas> m_ranges;
    Charge m_charge;
};

// References as Excel writes them: "D9", "$D$9:$I$13", "D:I" and "9:13".

/// Several, if commas part them. Throws if the text is no reference.
std::vector<Area> areasNamed(std::string_view text);
std::string referenceTo(Area area, bool isRowFixed, bool isColumnFixed);
/// "R9C4". What is not fixed is counted from `origin`, as in "R[8]C[3]".
std::string numberedReferenceTo(Area area, bool isRowFixed, bool isColumnFixed, Cell origin);
/// The column argument of Cells, from 1: a number, or letters such as "D".
long long columnNumber(const Value &column);

} // namespace combosheet::vba
