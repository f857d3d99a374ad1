#include "ui/panels/debugger/shown_listing.h"

namespace combosheet {

ShownListing::ShownListing(const Phase *phase, const Setup &setup, const CodeLanguage &language)
    : m_subject(phase, setup, &language), m_listing(listingOf(phase, setup, language))
{
    constexpr std::size_t SpacesInIndent = 4;
    for (const auto &[text, ids] : m_listing) {
        const std::size_t margin = std::min(text.find_first_not_of(' '), text.size());
        m_lines.push_back({.id = ids.empty() ? std::string_view() : ids.front(),
                           .indent = static_cast<int>(margin / SpacesInIndent),
                           .code = Text::verbatim(text.c_str() + margin)});
    }
    for (const Line &line : m_lines)
        m_script.push_back(&line);
}

bool ShownListing::isOf(const Phase *phase, const Setup &setup, const CodeLanguage &language) const
{
    return m_subject == std::tuple(phase, setup, &language);
}

const Line *ShownListing::lineFor(const Line *pseudocode) const
{
    const auto found = std::ranges::find_if(m_listing, [&](const ListingLine &line) {
        return pseudocode && std::ranges::count(line.lineIds, pseudocode->id) > 0;
    });
    return found == m_listing.end() ? nullptr : m_script[found - m_listing.begin()];
}

} // namespace combosheet
