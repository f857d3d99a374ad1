#include "core/io/tr.h"
#include "ui/drawing/web/web_page.h"

namespace combosheet {

QJsonObject pageWords()
{
    return {
        {"phases", Tr::tr("Phases")},
        {"runToEnd", Tr::tr("run to the end")},
        {"toStart", Tr::tr("Go to the start")},
        {"back", Tr::tr("Step back")},
        {"play", Tr::tr("Animate")},
        {"pause", Tr::tr("Pause")},
        {"step", Tr::tr("Step")},
        {"toEnd", Tr::tr("Go to the end")},
        {"timeline", Tr::tr("Timeline")},
        {"speed", Tr::tr("Speed")},
        {"code", Tr::tr("Code")},
        {"variables", Tr::tr("Variables")},
        {"output", Tr::tr("Output")},
        {"combos", Tr::tr("Combos")},
        {"shouldBe", Tr::tr("It should be")},
        {"notes", Tr::tr("Notes")},
        {"read", Tr::tr("read")},
        {"written", Tr::tr("written")},
        {"wrong", Tr::tr("wrong")},
        {"hidden", Tr::tr("hidden row")},
        {"discussed", Tr::tr("under discussion")},
        {"changed", Tr::tr("changed")},
        {"place", Tr::tr("page %1 of %2")},
        {"previous", Tr::tr("Previous")},
        {"next", Tr::tr("Next")},
        {"skip", Tr::tr("Skip")},
        {"finish", Tr::tr("Finish")},
        {"hint", Tr::tr("Hint")},
        {"showMe", Tr::tr("Show me")},
        {"check", Tr::tr("Check")},
        {"yourAnswer", Tr::tr("Your answer")},
        {"aNumber", Tr::tr("a number")},
        {"tooSmall", Tr::tr("%1 is too small.")},
        {"tooLarge", Tr::tr("%1 is too large.")},
        {"noNumber", Tr::tr("Type a number first.")},
        {"notWhole", Tr::tr("“%1” is not a whole number.")},
        {"isRight", Tr::tr("Right. %1")},
        {"answerIs", Tr::tr("The answer is %1. %2")},
        {"checkedInProgram", Tr::tr("This page cannot run code. Open the lesson in ComboSheet, and "
                                    "the program checks what you write.")},
        {"score", Tr::tr("Questions answered rightly: %1 of %2.")},
        {"stillOpen", Tr::tr("Back to page %1")},
        {"startAgain", Tr::tr("Start again")},
        {"numberToGive", Tr::tr("Number to give")},
        {"howToMark", Tr::tr("Tap a cell to mark it, and again to take the mark off.")},
        {"howToNumber", Tr::tr("Choose a number, then tap the cells that get it.")},
        {"howToPlace", Tr::tr("Tap an orb, then the cell where it ends up.")},
        {"nothingYet",
         Tr::tr("You have not filled anything in yet, and something does change here.")},
        {"wrongCells", Tr::tr("Wrong cells: %1. %2")},
        {"comment", Tr::tr("From your teacher")},
        {"notWritten", Tr::tr("Not written: %1")},
        {"yours", Tr::tr("Your %1")},
        {"stepOfPhase", Tr::tr("%1 · step %2 of %3")},
        {"stepThrough", Tr::tr("Watch your code run, step by step")},
        {"onlyOrder",
         Tr::tr("Your groups are right, and only the order of their numbers differs. %1")},
    };
}

} // namespace combosheet
