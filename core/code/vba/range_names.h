#pragma once

#include "core/code/vba/cell_store.h"
#include "core/code/vba/object.h"

namespace combosheet::vba {

/// The workbook's `Names`: those that the code has given to ranges.
class RangeNames : public Object
{
public:
    std::string_view typeName() const override { return "Names"; }
    Value get(Member member, const Arguments &arguments) override;

    void add(const Value &name, std::vector<Area> areas);
    /// By a name, or else by an address. Throws if the text is neither.
    std::vector<Area> areasOf(std::string_view text) const;

private:
    std::map<std::string, std::vector<Area>> m_areas;
    Charge m_charge;
};

// References as Excel writes them: "D9", "$D$9:$I$13", "D:I" and "9:13".

/// Several, if commas part them. Throws if the text is no reference.
std::vector<Area> areasNamed(std::string_view text);
std::string referenceTo(Area area, bool isRowFixed, bool isColumnFixed);
/// The column argument of Cells, from 1: a number, or letters such as "D".
long long columnNumber(const Value &column);

} // namespace combosheet::vba
