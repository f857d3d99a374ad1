#include "core/check/check.h"

#include "core/io/tr.h"
#include "core/model/letters.h"

namespace combosheet {

namespace {

QString howItBroke(const ProgramRun &run, const ExternalProgram &program)
{
    switch (run.end) {
    case ProgramRun::End::ExitedBadly:
        return Tr::tr("The program failed with exit code %1.").arg(run.exitCode);
    case ProgramRun::End::TimedOut:
        return Tr::tr("The program timed out: it was still running after %1 s.")
            .arg(program.timeoutSeconds);
    case ProgramRun::End::Flooded:
        return Tr::tr("The program's output seems endless: it was stopped after %1 MiB.")
            .arg(ExternalProgram::MaxOutputMebibytes);
    default:
        return Tr::tr("The program crashed.");
    }
}

QString titledBlock(const QString &title, const QString &body)
{
    return '\n' + title + "\n  " + body.trimmed().replace('\n', "\n  ") + '\n';
}

/// The end of what a program printed, with nothing in it that a terminal would obey.
QString lastLinesOf(const std::string &printed)
{
    constexpr std::size_t MaxBytes = 1000;
    constexpr qsizetype MaxLines = 15;
    const std::string plain = withoutTerminalCodes(printed);
    QString text = toQString(plain.substr(plain.size() - std::min(plain.size(), MaxBytes)));
    text.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control && character != '\n'
               && character != '\t';
    });
    return text.trimmed().section('\n', -MaxLines);
}

QString answerBlock(const QString &title, const Answer &answer, const CheckRequest &request,
                    const CheckedBoard &trial)
{
    if (const auto *number = std::get_if<long long>(&answer))
        return title + ' ' + QString::number(*number) + '\n';
    const Spelling spelling = trial.layer == &BoardLayer ? request.spelling : Spelling::Digits;
    const std::string rows =
        spelt(get<Grid<int>>(answer), spelling, *trial.setup.rules.game, request.letters);
    return titledBlock(title, toQString(rows)).mid(1);
}

/// What was expected, and what came instead.
QString bothAnswers(const CheckRequest &request, const CheckedBoard &trial)
{
    QString text;
    if (std::optional<Answer> expected = trial.expected) {
        if (trial.layer && trial.layer->isMask()) {
            const Grid<int> theirs = trial.actual ? get<Grid<int>>(*trial.actual) : Grid<int>();
            expected = maskInStyleOf(theirs, get<Grid<int>>(*expected));
        }
        text += '\n' + answerBlock(Tr::tr("Expected:"), *expected, request, trial);
    }
    if (trial.actual)
        text += answerBlock(Tr::tr("Actual:"), *trial.actual, request, trial);
    else if (const QString printed = lastLinesOf(trial.run.output); !printed.isEmpty())
        text += titledBlock(Tr::tr("The end of its output:"), printed);
    return text;
}

QStringList wrongCellNames(const CheckedBoard &trial)
{
    QStringList names;
    for (const Cell cell : trial.wrongCells())
        names << toQString(nameOf(trial.setup.rules, {trial.layer, cell}));
    return names;
}

QString whatIsMissing(const CheckRequest &request, const CheckedBoard &trial)
{
    const QString size = toQString(nameOf(trial.setup.rules.size));
    if (trial.place) {
        return Tr::tr("Wave %1, %2: the program printed no %3 grid.")
            .arg(trial.place->wave)
            .arg(toQString(trial.place->phase->key), size);
    }
    if (request.question == Question::Phases) {
        const auto phases = wavePhasesOf(*trial.setup.rules.game);
        return Tr::tr(
                   "The program printed no phase's name with a grid after it. The names are: %1.")
            .arg(toQString(keysOf(std::vector(phases.begin(), phases.end()))));
    }
    return trial.layer ? Tr::tr("The program printed no %1 grid to compare.").arg(size)
                       : Tr::tr("The program printed no integer to compare.");
}

QString whatWentWrong(const CheckRequest &request, const CheckedBoard &trial)
{
    switch (trial.outcome) {
    case CheckedBoard::Outcome::Broke:
        return howItBroke(trial.run, request.program);
    case CheckedBoard::Outcome::NoAnswer:
        return whatIsMissing(request, trial);
    case CheckedBoard::Outcome::Unsteady:
        return Tr::tr("The program failed on a board, then passed on the same one. Look for a "
                      "variable that is never set, or a file that two runs share.");
    default:
        if (trial.place) {
            return Tr::tr("Wave %1, %2: the first cell that differs is %3.")
                .arg(trial.place->wave)
                .arg(toQString(trial.place->phase->key), wrongCellNames(trial).first());
        }
        return Tr::tr("The program's answer for “%1” differs from ComboSheet's.")
            .arg(toQString(request.question.key));
    }
}

QString failureReport(const CheckRequest &request, const CheckResult &result)
{
    const CheckedBoard &trial = *result.failure;
    QString report = whatWentWrong(request, trial) + '\n';
    if (result.failsEverywhere)
        report +=
            Tr::tr("It fails on every board that was tried, so no smaller board was looked for.")
            + '\n';
    report += toQString(result.origin) + '\n';
    report += Tr::tr("Boards passed before that: %1").arg(result.passed) + '\n';
    if (result.vanishingAfter < result.vanishingBefore) {
        report += Tr::tr("The board was made simpler: it clears %2 cells instead of %1.")
                      .arg(result.vanishingBefore)
                      .arg(result.vanishingAfter)
                  + '\n';
    }
    if (const std::optional<LikelyCause> &cause = result.cause)
        report += Tr::tr("%1 Try: %2").arg(cause->finding, cause->options) + '\n';

    const std::string letters = toLetters(*trial.setup.cells, *trial.setup.rules.game);
    report += titledBlock(Tr::tr("Board: %1").arg(toQString(letters)),
                          toQString(inputFor(request, trial.setup)));
    report += bothAnswers(request, trial);
    if (const QStringList names = wrongCellNames(trial); !names.isEmpty())
        report += Tr::tr("Cells that differ: %1").arg(names.join(' ')) + '\n';
    if (const QString errors = lastLinesOf(trial.run.errors); !errors.isEmpty())
        report += titledBlock(Tr::tr("The end of its standard error:"), errors);
    return report;
}

QString outcomeInBrief(const CheckRequest &request, const CheckedBoard &trial)
{
    if (trial.agrees())
        return Tr::tr("agrees");
    if (!trial.actual || trial.place)
        return whatWentWrong(request, trial);
    if (trial.layer)
        return Tr::tr("differs, first at %1").arg(wrongCellNames(trial).first());
    return Tr::tr("differs: expected %1, actual %2")
        .arg(get<long long>(*trial.expected))
        .arg(get<long long>(*trial.actual));
}

Position momentOfAnswer(const CheckRequest &request, const CheckedBoard &trial)
{
    const Setup &setup = trial.setup;
    if (const std::optional<PhaseOfWave> &place = trial.place) {
        return trial.actual ? momentOfWriting(Run(setup), *place, trial.wrongCells().front())
                            : Position{place->wave, place->phase->key, Position::PhaseEnd};
    }
    const Game &game = *setup.rules.game;
    const Layer *layer = trial.layer;
    if (layer && layer != &BoardLayer)
        return {1, writerOf(game, layer)->key, Position::PhaseEnd};
    const bool isOfEnd = layer || request.question == Question::Score;
    const int waves = isOfEnd ? resolve(setup, request.maxWaves).chains() : 0;
    const Role last = setup.rules.skyfall == Skyfall::Off ? Role::Drop : Role::Refill;
    return {std::max(waves, 1), phaseFor(game, waves > 0 ? last : Role::Count)->key,
            Position::PhaseEnd};
}

} // namespace

QString verdictOf(const CheckRequest &request, const CheckResult &result)
{
    if (result.failure)
        return whatWentWrong(request, *result.failure);
    const int own = static_cast<int>(std::ranges::count_if(result.suite, [](const auto &board) {
        return std::holds_alternative<CheckedBoard>(board.trial);
    }));
    const QString builtIn = boardsInWords(result.passed - own, request.setup.rules,
                                          request.promise && !request.promise->fixesHeight);
    if (own == 0)
        return Tr::tr("The program agrees with ComboSheet on all %1.").arg(builtIn);
    return Tr::tr("The program agrees with ComboSheet on all %1 boards: %2 of your own, and %3.")
        .arg(result.passed)
        .arg(own)
        .arg(builtIn);
}

QString findingsOf(const CheckRequest &request, const CheckResult &result)
{
    return result.failure ? failureReport(request, result) : verdictOf(request, result) + '\n';
}

QString userBoardsReportOf(const CheckRequest &request, const CheckResult &result)
{
    const std::vector<UserBoardOutcome> &suite = result.suite;
    if (suite.empty())
        return {};
    QStringList lines;
    int agreeing = 0;
    for (const UserBoardOutcome &own : suite) {
        const auto *trial = std::get_if<CheckedBoard>(&own.trial);
        agreeing += trial && trial->agrees();
        lines << toQString(own.name).simplified() + ": "
                     + (trial ? outcomeInBrief(request, *trial)
                              : toQString(get<Text>(own.trial)()));
    }
    return titledBlock(Tr::tr("Your boards that agree: %1 of %2").arg(agreeing).arg(suite.size()),
                       lines.join('\n'));
}

QString reportOf(const CheckRequest &request, const CheckResult &result)
{
    return findingsOf(request, result) + userBoardsReportOf(request, result);
}

NamedBoard failingBoardOf(const CheckRequest &request, const CheckResult &result)
{
    const CheckedBoard &trial = result.failure.value();
    return {.name = Tr::tr("Failing board"),
            .setup = trial.setup,
            .position = momentOfAnswer(request, trial),
            .notes =
                failureReport(request, result) + '\n'
                + Tr::tr("To see where your program goes wrong, copy one of its grids and paste it "
                         "onto the same layer. The cells that differ are then highlighted.")};
}

} // namespace combosheet
