#include "core/debug/condition_parser.h"

namespace combosheet {

namespace {

enum class Sort { Space, Word, Sign, Single, Quote };

std::string_view firstCharacterOf(std::string_view text)
{
    const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
    std::size_t length = 1;
    while (length < text.size() && continues(text[length]))
        ++length;
    return text.substr(0, length);
}

std::string narrowed(std::string_view character)
{
    if (character.size() != 3)
        return std::string(character);
    const auto wide = static_cast<char16_t>((character[0] & 0x0F) << 12 | (character[1] & 0x3F) << 6
                                            | (character[2] & 0x3F));
    return halfWidthOf(wide) == wide ? std::string(character)
                                     : std::string(1, static_cast<char>(halfWidthOf(wide)));
}

Sort sortOf(char first)
{
    const auto isAmong = [first](std::string_view set) { return set.find(first) != set.npos; };
    if (isAmong(" \t\r\n"))
        return Sort::Space;
    if (isAmong("<>=!&|"))
        return Sort::Sign;
    if (isAmong("\"'"))
        return Sort::Quote;
    return isAmong("()[],.+-*/\\%") ? Sort::Single : Sort::Word;
}

/// Whether a character that usually stands alone goes on with "//" or "2.5".
bool continuesToken(const std::string &token, char character)
{
    if (character == '.')
        return token.find_first_not_of("0123456789") == token.npos;
    return character == '/' && token == "/";
}

} // namespace

std::string narrowedText(std::string_view text)
{
    std::string narrow;
    while (!text.empty()) {
        const std::string_view character = firstCharacterOf(text);
        text.remove_prefix(character.size());
        narrow += narrowed(character);
    }
    return narrow;
}

std::vector<ConditionToken> conditionTokens(std::string_view text)
{
    std::vector<ConditionToken> tokens;
    Sort previous = Sort::Space;
    int column = 1;
    for (; !text.empty(); ++column) {
        const std::string_view typed = firstCharacterOf(text);
        text.remove_prefix(typed.size());
        const std::string character = narrowed(typed);
        const Sort sort = sortOf(character.front());
        if (previous == Sort::Quote) {
            const bool closes = character.front() == tokens.back().text.front();
            tokens.back().text += closes ? character : std::string(typed);
            previous = closes ? Sort::Space : Sort::Quote;
        } else if ((sort == previous && (sort == Sort::Word || sort == Sort::Sign))
                   || (previous != Sort::Space
                       && continuesToken(tokens.back().text, character.front()))) {
            tokens.back().text += character;
        } else {
            if (sort != Sort::Space)
                tokens.push_back({character, column});
            previous = sort;
        }
    }
    tokens.push_back({"", column});
    return tokens;
}

} // namespace combosheet
