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
    std::size_t hash = std::hash<std::string>()(value.line) + value.length;
    for (const std::vector<int> *codes : {&value.keys, &value.items}) {
        for (const int code : *codes)
            hash = hash * 1'000'003 + code;
    }
    return hash;
}

int ValueTexts::codeOf(std::string_view text)
{
    const std::string line = shortened(text, UserValue::MaxLetters);
    const bool isCutShort = line != text;
    return codeOf({.kind = UserValue::Kind::Text,
                   .line = line,
                   .text = line.substr(0, line.size() - (isCutShort ? sizeof("…") - 1 : 0)),
                   .isCutShort = isCutShort});
}

int ValueTexts::codeOf(UserValue value)
{
    constexpr std::size_t MostInLine = 100;
    constexpr std::size_t MostSingles = 200'000;
    constexpr std::size_t MostItemBytes = std::size_t{32} << 20;
    value.line = shortened(value.line, MostInLine);
    if (const auto known = m_codes.find(value); known != m_codes.end())
        return known->second;

    if (value.isContainer()) {
        m_itemBytes += sizeof(value) + value.line.size()
                       + sizeof(int) * (value.items.size() + value.keys.size());
        if (m_itemBytes > MostItemBytes)
            return codeOf(UserValue::unrecorded(value.line.empty() ? "…" : value.line));
    } else if (++m_singles > MostSingles && value.line != "…") {
        return codeOf(UserValue::unrecorded("…"));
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
    if (!isCode(value))
        return std::to_string(value);
    const UserValue &known = *m_values[FirstCode - value];
    if (!known.line.empty() || !known.isContainer())
        return known.line;
    std::string line;
    for (const int item : known.items)
        line += (line.empty() ? "" : ", ") + textOf(item);
    line += known.isCutShort ? ", …" : "";
    return known.hasSquareBrackets ? '[' + line + ']' : '(' + line + ')';
}

UserValue ValueTexts::userValueOf(int value) const
{
    if (isCode(value))
        return *m_values[FirstCode - value];
    return {UserValue::Kind::Number, std::to_string(value), static_cast<double>(value)};
}

} // namespace combosheet
