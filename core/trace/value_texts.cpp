#include "core/trace/value_texts.h"

namespace combosheet {

static constexpr int FirstCode = -ValueTexts::LargestNumber - 1;

static std::string shortened(std::string_view text, std::size_t mostBytes)
{
    if (text.size() <= mostBytes)
        return std::string(text);
    std::size_t end = mostBytes;
    while (end > 0 && (text[end] & 0xC0) == 0x80) // Not in the middle of a character.
        --end;
    return std::string(text.substr(0, end)) + "…";
}

std::size_t ValueTexts::Hash::operator()(const UserValue &value) const
{
    const std::hash<std::string> hash;
    return hash(value.line) * 31 + hash(value.items) + value.length;
}

int ValueTexts::codeOf(std::string_view text)
{
    constexpr std::size_t MostInCell = 60;
    return codeOf(UserValue{.line = shortened(text, MostInCell)});
}

int ValueTexts::codeOf(UserValue value)
{
    constexpr std::size_t MostInLine = 100;
    constexpr std::size_t MostSingles = 200'000;
    constexpr std::size_t MostItemBytes = std::size_t{32} << 20;
    value.line = shortened(value.line, MostInLine);
    if (const auto known = m_codes.find(value); known != m_codes.end())
        return known->second;

    if (value.shape == UserValue::Shape::Single) {
        if (++m_singles > MostSingles && value.line != "…")
            return codeOf("…");
    } else {
        m_itemBytes += sizeof(value) + value.line.size() + value.items.capacity();
        if (m_itemBytes > MostItemBytes)
            return codeOf(UserValue{.line = std::move(value.line)});
    }
    return add(std::move(value));
}

int ValueTexts::add(UserValue value)
{
    const int code = FirstCode - static_cast<int>(m_values.size());
    m_values.push_back(&m_codes.emplace(std::move(value), code).first->first);
    return code;
}

std::string ValueTexts::textOf(int value) const
{
    return isCode(value) ? m_values[FirstCode - value]->line : std::to_string(value);
}

UserValue ValueTexts::userValueOf(int value) const
{
    return isCode(value) ? *m_values[FirstCode - value] : UserValue{.line = std::to_string(value)};
}

} // namespace combosheet
