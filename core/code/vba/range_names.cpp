#include "core/code/vba/range_names.h"

#include "core/code/vba/conversion.h"
#include "core/code/vba/range.h"

namespace combosheet::vba {

Value RangeNames::get(Member member, const Arguments &arguments)
{
    if (member != "add")
        return Object::get(member, arguments);
    const Value &target = arguments.required(1, "refersto");
    if (const Range *range = Range::in(target)) {
        add(arguments.required(0, "name"), {&range->sheet(), range->areas()});
    } else {
        const std::string formula = toUtf8(toText(target));
        add(arguments.required(0, "name"),
            areasOf(formula.substr(formula.starts_with('=')), m_sheets.active()));
    }
    return {};
}

void RangeNames::add(const Value &name, SheetAreas range)
{
    constexpr std::size_t BytesPerName = 128;
    const std::string key = lowered(toUtf8(toText(name)));
    if (key.empty())
        fail(SheetError);
    m_charge.add((m_ranges.contains(key) ? 0 : BytesPerName + key.size())
                 + range.areas.size() * sizeof(Area));
    m_charge.remove(m_ranges[key].areas.size() * sizeof(Area));
    m_ranges[key] = std::move(range);
}

SheetAreas RangeNames::areasOf(const std::string &text, CellStore &usual) const
{
    if (const auto named = m_ranges.find(lowered(text)); named != m_ranges.end())
        return named->second;
    const std::size_t mark = text.find('!');
    if (mark == text.npos)
        return {&usual, areasNamed(text)};
    std::string sheet = text.substr(0, mark);
    std::erase(sheet, '\'');
    return {&m_sheets.named(sheet), areasNamed(text)};
}

} // namespace combosheet::vba
