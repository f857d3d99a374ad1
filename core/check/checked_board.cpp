#include "core/check/checked_board.h"

#include "core/io/tr.h"

#include <QRegularExpression>

namespace combosheet {

namespace {

std::string filledLine(const char *option, QString line, const Rules &rules)
{
    static const QRegularExpression blank(R"(\{[A-Za-z]+\})");
    line.replace("{rows}", QString::number(rules.size.rows))
        .replace("{cols}", QString::number(rules.size.columns))
        .replace("{min}", QString::number(rules.minGroup));
    if (const QRegularExpressionMatch unknown = blank.match(line); unknown.hasMatch()) {
        fail(Tr::tr("%1 has %2, but only {rows}, {cols} and {min} can be filled in.")
                 .arg(option, unknown.captured()));
    }
    return line.isEmpty() ? std::string() : line.toStdString() + '\n';
}

void judgeLastAnswer(const CheckRequest &request, CheckedBoard &trial)
{
    const Rules &rules = trial.setup.rules;
    const std::vector<Answer> readings =
        readingsOf(request.question, trial.run.output, rules, request.letters);
    const auto isRight = [&](const Answer &answer) {
        return agree(request.question, *rules.game, *trial.expected, answer);
    };
    if (readings.empty()) {
        trial.outcome = CheckedBoard::Outcome::NoAnswer;
    } else if (std::ranges::none_of(readings, isRight)) {
        trial.actual = readings.front();
        trial.outcome = CheckedBoard::Outcome::Differs;
    }
}

void judgePrintedPhases(const CheckRequest &request, CheckedBoard &trial, Progress &progress)
{
    const Run run(trial.setup, progress);
    const PrintedPhases printed = readPhases(trial.run.output, run.rules(), request.letters);
    // Where nothing vanishes, a program may well have no phase to print.
    if (printed.empty() && run.result().chains() > 0)
        trial.outcome = CheckedBoard::Outcome::NoAnswer;
    if (const std::optional<WrongPhase> wrong = firstWrongPhase(run, printed, request.maxWaves)) {
        trial.outcome =
            wrong->actual ? CheckedBoard::Outcome::Differs : CheckedBoard::Outcome::NoAnswer;
        trial.place = wrong->place;
        trial.layer = wrong->place.phase->writes;
        trial.expected = wrong->expected;
        trial.actual = wrong->actual;
    }
}

} // namespace

std::vector<Cell> CheckedBoard::wrongCells() const
{
    if (!layer || !actual)
        return {};
    return differingCells(*setup.rules.game, layer, get<Grid<int>>(*expected),
                          get<Grid<int>>(*actual));
}

std::string inputFor(const CheckRequest &request, const Setup &setup)
{
    const Game &game = *setup.rules.game;
    return filledLine("--header", request.header, setup.rules)
           + spelt(Sheet(game, *setup.cells)[&BoardLayer], request.spelling, game, request.letters)
           + filledLine("--footer", request.footer, setup.rules);
}

CheckedBoard askProgram(const CheckRequest &request, const Setup &setup, Progress &progress)
{
    CheckedBoard trial{.setup = setup,
                       .layer = layerAskedBy(request.question, *setup.rules.game),
                       .run = runProgram(request.program, inputFor(request, setup), progress)};
    if (request.question != Question::Phases)
        trial.expected = expectedAnswer(request.question, setup, request.maxWaves);

    if (trial.run.end != ProgramRun::End::Finished)
        trial.outcome = CheckedBoard::Outcome::Broke;
    else if (request.question == Question::Phases)
        judgePrintedPhases(request, trial, progress);
    else
        judgeLastAnswer(request, trial);
    return trial;
}

} // namespace combosheet
