#include "core/lab/fast/fast_resolver.h"
#include "core/lab/fast/uniform_boards.h"

namespace combosheet {

void resolveFast(const BoardBlock &, const Rules &, Detail, BlockTotals &)
{
    throw Error(resolverDescription());
}

void drawUniformBoards(BoardBlock &block, const Rules &rules, Random seeder)
{
    uniform::drawBlock(block, rules, seeder);
}

std::vector<std::string> instructionSets()
{
    return {};
}

void useInstructionSet(std::string_view) {}

std::string resolverDescription()
{
    return Text::tr(
        "This program was built without the fast engine. To get it, install %1 and build again.")(
        "libhwy-dev");
}

} // namespace combosheet
