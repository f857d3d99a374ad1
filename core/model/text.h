#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace combosheet {

/// English words that wait to be translated. lupdate collects every Text::tr("..."), so the
/// engine can speak two languages without including Qt.
class Text
{
public:
    using Translator = std::string (*)(const char *english);

    constexpr Text() = default;
    static constexpr Text tr(const char *english) { return Text(english); }
    /// Somebody's own words, which are never translated. They must outlive the text.
    static constexpr Text verbatim(const char *words) { return Text(words, false); }
    static void setTranslator(Translator translator);

    constexpr bool isEmpty() const { return *m_english == '\0'; }
    constexpr const char *english() const { return m_english; }

    /// The translation, with %1 to %9 replaced by the arguments (strings or integers).
    template<typename... Arguments>
    std::string operator()(const Arguments &...arguments) const
    {
        const std::string words[] = {toWord(arguments)..., std::string()};
        return fill(words, sizeof...(arguments));
    }
    std::string fill(const std::string *words, std::size_t count) const;

private:
    constexpr explicit Text(const char *english, bool isOurs = true)
        : m_english(english), m_isOurs(isOurs)
    {
    }
    static std::string toWord(std::string_view word) { return std::string(word); }
    static std::string toWord(long long number) { return std::to_string(number); }

    const char *m_english = "";
    bool m_isOurs = true;
};

/// Puts a sentence after a message, which may be an interpreter's own and lack its full stop.
std::string followedBy(const std::string &message, const std::string &sentence);

/// A Japanese keyboard types "＞＝７" as readily as ">=7". Any other character stays as it is.
constexpr char16_t halfWidthOf(char16_t character)
{
    if (character >= u'！' && character <= u'～')
        return static_cast<char16_t>(character - u'！' + u'!');
    return character == u'\u3000' ? u' ' : character;
}

/// Bad input or a failed write. The message is translated, in UTF-8, and names place and cause.
class Error : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

} // namespace combosheet
