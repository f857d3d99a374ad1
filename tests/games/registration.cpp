#include "core/grouping/grouping.h"
#include "tests/games/additions.h"

namespace combosheet::test {

void registerAdditions()
{
    games().push_back(bendsGame());
    groupings().push_back(depthFirstMethod());
    codeLanguages().push_back(recipeLanguage());
}

} // namespace combosheet::test
