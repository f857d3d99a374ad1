#pragma once

#include "core/code/language.h"
#include "core/engine/phase.h"

// A game, a method and a language that the program knows nothing of.
namespace combosheet::test {

const Game *bendsGame();
Method depthFirstMethod();
const CodeLanguage *recipeLanguage();
/// One line for each, as in games.cpp, grouping.cpp and languages.cpp.
void registerAdditions();

} // namespace combosheet::test
