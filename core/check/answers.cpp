#include "core/check/answers.h"

#include "core/engine/engine.h"
#include "core/engine/phase.h"
#include "core/engine/scorer.h"

namespace combosheet {

std::vector<const Question *> allQuestions()
{
    static const std::vector<Question> all = [] {
        const Text ofLayer = Text::tr("The first wave's %1 layer");
        std::vector questions{Question::Combos, Question::Chains, Question::Score, Question::Final};
        for (const Phase *phase : allPhases()) {
            const Question question{phase->writes->key, ofLayer};
            if (phase->writes->isMask() && std::ranges::count(questions, question) == 0)
                questions.push_back(question);
        }
        questions.insert(questions.end(), {{CountLayer.key, ofLayer}, Question::Phases});
        return questions;
    }();
    std::vector<const Question *> questions;
    for (const Question &question : all)
        questions.push_back(&question);
    return questions;
}

template<>
std::span<const Choice<Spelling>> choices()
{
    static constexpr Choice<Spelling> all[] = {
        {Spelling::Digits, "digits", Text::tr("Digits, with 0 for empty")},
        {Spelling::Letters, "letters", Text::tr("Letters, with a dot for empty")},
        {Spelling::PackedDigits, "packed-digits", Text::tr("Digits with no spaces")},
        {Spelling::PackedLetters, "packed-letters", Text::tr("Letters with no spaces")},
    };
    return all;
}

const Layer *layerAskedBy(Question question, const Game &game)
{
    return question == Question::Final ? &BoardLayer : game.layerNamed(question.key);
}

bool canAsk(Question question, const Rules &rules)
{
    return question == Question::Combos || question == Question::Chains
           || question == Question::Phases || (question == Question::Score && hasScore(rules))
           || layerAskedBy(question, *rules.game);
}

Answer expectedAnswer(Question question, const Setup &setup, std::optional<int> maxWaves)
{
    if (const auto layer = layerAskedBy(question, *setup.rules.game); layer && layer != &BoardLayer)
        return firstWaveSheet(setup)[layer];
    const Result result = resolve(setup, maxWaves);
    if (question == Question::Final)
        return Sheet(*setup.rules.game, result.final)[&BoardLayer];
    const Totals totals = totalsOf(result.waves, setup.rules);
    if (question == Question::Score)
        return totals.score;
    return question == Question::Chains ? totals.chains : totals.combos;
}

bool agree(Question question, const Game &game, const Answer &expected, const Answer &actual)
{
    const Layer *layer = layerAskedBy(question, game);
    if (!layer)
        return expected == actual;
    return differingCells(game, layer, get<Grid<int>>(expected), get<Grid<int>>(actual)).empty();
}

Grid<int> maskInStyleOf(const Grid<int> &theirs, Grid<int> ours)
{
    if (std::ranges::all_of(theirs.values(), [](int value) { return value == 0 || value == 1; })) {
        for (const Cell cell : readingOrder(ours.size()))
            ours[cell] = isMatched(ours[cell]);
    }
    return ours;
}

std::vector<Cell> differingCells(const Game &game, const Layer *layer, const Grid<int> &ours,
                                 const Grid<int> &theirs)
{
    const Phase *writer = writerOf(game, layer);
    const std::vector<Cell> cells = (writer ? writer->judge : judgeValues)(ours, theirs).culprits;
    // Unmatched fire is a 1 too, so a mask of 0 and 1 may be right in either style.
    const Grid<int> marks = layer->isMask() ? maskInStyleOf(theirs, ours) : ours;
    return cells.empty() || marks == ours ? cells : judgeValues(marks, theirs).cells;
}

std::string spelt(const Grid<int> &grid, Spelling spelling, const Game &game,
                  const Letters &letters)
{
    const bool isInLetters = spelling == Spelling::Letters || spelling == Spelling::PackedLetters;
    std::string text;
    for (const Cell cell : readingOrder(grid.size())) {
        const int value = grid[cell];
        const bool hasLetter = isInLetters && value >= 0 && value < MatchFactor;
        const OrbKind *kind = hasLetter ? game.kindOf(orbOf(value)) : nullptr;
        if (kind && value >= 1 && value <= std::ssize(letters))
            text += letters[value - 1];
        else
            text += kind ? std::string(1, kind->letter) : std::to_string(value);
        if (!grid.contains(cell.right()))
            text += '\n';
        else if (!isPacked(spelling))
            text += ' ';
    }
    return text;
}

} // namespace combosheet
