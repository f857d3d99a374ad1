#include "core/model/text.h"

#include <atomic>

namespace combosheet {

static std::atomic<Text::Translator> installedTranslator = nullptr;

void Text::setTranslator(Translator translator)
{
    installedTranslator = translator;
}

/// Whether a kana or a kanji begins here. Each takes three bytes.
static bool isJapaneseAt(std::string_view text, std::size_t at)
{
    return at < text.size() && text[at] >= '\xe3' && text[at] <= '\xe9';
}

std::string Text::fill(const std::string *words, std::size_t count) const
{
    const Translator translate = installedTranslator;
    const std::string pattern = translate && m_isOurs ? translate(m_english) : m_english;

    // One pass, so that a "%2" inside a user's text stays as it is.
    std::string filled;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto wordIndex = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && wordIndex < count) {
            // Japanese has spaces around a number or a name, but not around a word of its own.
            const std::string &word = words[wordIndex];
            if (isJapaneseAt(word, 0) && filled.ends_with(' ')
                && isJapaneseAt(filled, filled.size() - 4))
                filled.pop_back();
            filled += word;
            ++at;
            at += isJapaneseAt(word, word.size() - 3) && pattern[at + 1] == ' '
                  && isJapaneseAt(pattern, at + 2);
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

std::string followedBy(const std::string &message, const std::string &sentence)
{
    const bool isClosed =
        message.ends_with('.') || message.ends_with('?') || message.ends_with(':');
    const bool needsNoSpace = message.ends_with("。") || message.ends_with("？");
    return sentence.empty() || message.empty() || needsNoSpace
               ? message + sentence
               : message + (isClosed ? " " : ". ") + sentence;
}

} // namespace combosheet
