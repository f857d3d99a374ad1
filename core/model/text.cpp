#include "core/model/text.h"

#include <atomic>

namespace combosheet {

static std::atomic<Text::Translator> installedTranslator = nullptr;

void Text::setTranslator(Translator translator)
{
    installedTranslator = translator;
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
            filled += words[wordIndex];
            ++at;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

std::string followedBy(const std::string &message, const std::string &sentence)
{
    const bool isClosed = message.ends_with('.') || message.ends_with('?') || message.ends_with(':')
                          || message.ends_with("。");
    return sentence.empty() || message.empty() ? message + sentence
                                               : message + (isClosed ? " " : ". ") + sentence;
}

} // namespace combosheet
