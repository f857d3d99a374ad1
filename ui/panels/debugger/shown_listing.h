#pragma once

#include "core/code/examples/listing.h"

namespace combosheet {

/// A built-in phase in a real language, as lines that a CodeList can show and light.
class ShownListing
{
public:
    ShownListing(const Phase *phase, const Setup &setup, const CodeLanguage &language);
    ShownListing(const ShownListing &) = delete;

    bool isOf(const Phase *phase, const Setup &setup, const CodeLanguage &language) const;
    /// Empty if the phase has no listing. A line's id is that of the pseudocode, if it has any.
    const Script &script() const { return m_script; }
    /// Null if none stands for this line of pseudocode.
    const Line *lineFor(const Line *pseudocode) const;

private:
    std::tuple<const Phase *, Setup, const CodeLanguage *> m_subject;
    std::vector<ListingLine> m_listing;
    std::vector<Line> m_lines;
    Script m_script;
};

} // namespace combosheet
