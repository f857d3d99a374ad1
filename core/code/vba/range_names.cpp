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
        add(arguments.required(0, "name"), range->areas());
    } else {
        const std::string formula = toUtf8(toText(target));
        add(arguments.required(0, "name"), areasOf(formula.substr(formula.starts_with('='))));
    }
    return {};
}

void RangeNames::add(const Value &name, std::vector<Area> areas)
{
    constexpr std::size_t BytesPerName = 128;
    const std::string key = lowered(toUtf8(toText(name)));
    if (key.empty())
        fail(SheetError);
    m_charge.add((m_areas.contains(key) ? 0 : BytesPerName + key.size())
                 + areas.size() * sizeof(Area));
    m_charge.remove(m_areas[key].size() * sizeof(Area));
    m_areas[key] = std::move(areas);
}

std::vector<Area> RangeNames::areasOf(std::string_view text) const
{
    const auto named = m_areas.empty() ? m_areas.end() : m_areas.find(lowered(std::string(text)));
    return named == m_areas.end() ? areasNamed(text) : named->second;
}

} // namespace combosheet::vba
