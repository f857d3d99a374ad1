#pragma once

#include "core/code/language.h"
#include "core/engine/phase.h"

// Our own phases as VBA and Python, made from the files in resources/examples/code.
namespace combosheet {

struct ListingLine
{
    std::string text;                 ///< With its indentation.
    std::vector<std::string> lineIds; ///< The lines of pseudocode that it stands for; often none.
};

/// The built-in phase under this setup's method, as real code, with the constants of this size.
/// Empty if there is none.
std::vector<ListingLine> listingOf(const Phase *phase, const Setup &setup,
                                   const CodeLanguage &language);
/// The same as a whole file that runs, named like "count_queue.bas". A phase that code cannot
/// replace has none.
std::optional<SourceFile> exampleOf(const Phase *phase, const Setup &setup,
                                    const CodeLanguage &language);
/// Every phase of the game, with its constants set to these rules.
std::optional<SourceFile> wholeExampleOf(const Rules &rules, const CodeLanguage &language);

} // namespace combosheet
