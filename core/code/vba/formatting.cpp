#include "core/code/vba/area_actions.h"

#include "core/code/vba/conversion.h"
#include "core/code/vba/library.h"

namespace combosheet::vba {
namespace {

constexpr std::string_view FormatGroups = "interior font borders";

/// Excel's standard colours for ColorIndex 1 to 56, with blue in the highest byte, as RGB gives.
// clang-format off
constexpr int Palette[] = {
    0x000000, 0xFFFFFF, 0x0000FF, 0x00FF00, 0xFF0000, 0x00FFFF, 0xFF00FF, 0xFFFF00,
    0x000080, 0x008000, 0x800000, 0x008080, 0x800080, 0x808000, 0xC0C0C0, 0x808080,
    0xFF9999, 0x663399, 0xCCFFFF, 0xFFFFCC, 0x660066, 0x8080FF, 0xCC6600, 0xFFCCCC,
    0x800000, 0xFF00FF, 0x00FFFF, 0xFFFF00, 0x800080, 0x000080, 0x808000, 0xFF0000,
    0xFFCC00, 0xFFFFCC, 0xCCFFCC, 0x99FFFF, 0xFFCC99, 0xCC99FF, 0xFF99CC, 0x99CCFF,
    0xFF6633, 0xCCCC33, 0x00CC99, 0x00CCFF, 0x0099FF, 0x0066FF, 0x996666, 0x969696,
    0x663300, 0x669933, 0x003300, 0x003333, 0x003399, 0x663399, 0x993333, 0x333333,
};
// clang-format on
constexpr int White = 0xFFFFFF;

int colorIndexNearest(long long color)
{
    const auto distance = [color](int other) {
        long long sum = 0;
        for (const int shift : {0, 8, 16}) {
            const long long gap = (color >> shift & 0xFF) - (other >> shift & 0xFF);
            sum += gap * gap;
        }
        return sum;
    };
    return static_cast<int>(std::ranges::min_element(Palette, {}, distance) - Palette) + 1;
}

class Formatting : public Object
{
public:
    Formatting(CellStore &cells, std::vector<Area> areas, std::string path)
        : m_cells(cells), m_areas(std::move(areas)), m_path(std::move(path))
    {
        m_charge.add(sizeof(Formatting) + m_areas.size() * sizeof(Area));
    }

    std::string_view typeName() const override
    {
        return m_path == "font." ? "Font" : m_path == "interior." ? "Interior" : "Borders";
    }

    Value get(Member member, const Arguments &) override
    {
        const std::string property = m_path + std::string(member.key);
        if (isAmong(property, FormatGroups))
            return formatting(m_cells, m_areas, property + '.');
        if (std::optional<Value> kept = m_cells.format(m_areas.front().corner, property))
            return *kept;
        if (property == "interior.color")
            return realValue(White);
        if (property == "interior.colorindex" || property == "interior.pattern")
            return wholeValue(NoFormat);
        return asVariant({});
    }

    void set(Member member, const Arguments &, const Value &value) override
    {
        const Value setting = plain(value);
        const bool removesFill =
            m_path == "interior." && setting.isNumber() && toDouble(setting) == double{NoFormat};
        if (removesFill) {
            keep("color", realValue(White));
            keep("colorindex", wholeValue(NoFormat));
        } else if (member == "color") {
            keep("colorindex", wholeValue(colorIndexNearest(toLong(setting))));
        } else if (member == "colorindex") {
            if (const long long index = toLong(setting); index >= 1 && index <= std::ssize(Palette))
                keep("color", realValue(Palette[index - 1]));
        }
        if (!removesFill || member != "color")
            keep(member.key, setting);
    }

    /// The edges of an area share their settings, so each is the same.
    Enumerator enumerate() override
    {
        constexpr int BorderCount = 6;
        if (m_path != "borders.")
            return Object::enumerate();
        return enumerateArray(
            listValue(std::vector(BorderCount, formatting(m_cells, m_areas, m_path))));
    }

private:
    void keep(std::string_view property, const Value &value)
    {
        for (const Area area : m_areas)
            m_cells.setFormat(area, m_path + std::string(property), value);
    }

    CellStore &m_cells;
    std::vector<Area> m_areas;
    std::string m_path;
    Charge m_charge;
};

} // namespace

bool isFormatName(std::string_view key)
{
    return isAmong(key, FormatGroups)
           || isAmong(key,
                      "numberformat numberformatlocal horizontalalignment verticalalignment "
                      "columnwidth rowheight wraptext shrinktofit locked hidden style orientation");
}

Value formatting(CellStore &cells, std::vector<Area> areas, std::string path)
{
    return newObject<Formatting>(cells, std::move(areas), std::move(path));
}

} // namespace combosheet::vba
