#include "core/grading/marks.h"

#include "core/check/check_request.h"
#include "core/code/own_game.h"
#include "core/engine/engine.h"
#include "core/formats/text/clipboard_text.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "core/lab/parallel.h"
#include "core/lab/test_boards.h"

namespace combosheet {

namespace {

using Kind = PhaseVerdict::Kind;
using Outcome = Marks::Outcome;

/// A whole game has rules of its own, as far as the teacher has not fixed them.
CodeCheckRequest requestFor(const std::vector<SourceFile> &code, const Homework &homework)
{
    CodeCheckRequest request = homework.request;
    std::optional<Adapter> adapter;
    try {
        adapter = adapterIn(code);
    } catch (const CodeError &) {
        // That is told when the code is read.
    }
    if (!adapter)
        return request;
    const Settings settings = adapter->under(homework.settings);
    try {
        request.setup = settings.dealtSetup();
    } catch (const Error &error) {
        fail(Tr::tr("The adapter's settings (%1) do not fit the rules of this homework: %2")
                 .arg(toQString(nameOf(adapter->place, code)), error.what()));
    }
    const Rules &rules = request.setup.rules;
    if (!settings.has("skyfall"))
        request.setup.rules = asPlayed(rules);
    const Rules &asked = homework.request.setup.rules;
    if (rules.game != asked.game || rules.size != asked.size || rules.colors < asked.colors)
        request.userBoards.clear();
    return request;
}

/// A board of the check on which enough vanishes to be worth watching.
Setup sampleFor(const CodeCheckRequest &request)
{
    std::vector<Board> boards = request.userBoards;
    for (int number = 0; number < 10; ++number)
        boards.push_back(randomTestBoard(request.setup.rules, request.setup.seed, number));
    for (const Board &board : boards) {
        const Setup setup = withBoard(request.setup, board);
        if (std::ssize(vanishingCells(board, setup.rules)) >= 2 * setup.rules.minGroup)
            return request.allowsGarbage ? setup : withoutGarbage(setup);
    }
    return request.setup;
}

QString gistOf(const Fault &fault, const Program &program)
{
    if (std::ranges::count(program.syntaxErrors(), fault.place, &CodeError::place) > 0)
        return Tr::tr("does not run");
    return fault.wrong     ? toQString(fault.gist())
           : fault.isLimit ? Tr::tr("never ends")
                           : Tr::tr("stops with an error");
}

void conclude(Marks &marks, Outcome outcome, const QString &gist, const QString &reason = {})
{
    marks.outcome = outcome;
    marks.gist = gist;
    marks.reason = reason;
}

/// For code that could not be checked at all.
void giveEveryPhase(Kind kind, Marks &marks, const Homework &homework)
{
    for (const Phase *phase : markablePhases(*homework.request.setup.rules.game)) {
        if (phase == &ComboDelete ? homework.phases.contains(phase->key)
                                  : homework.asksFor(phase->key))
            marks.result.phases.push_back({phase->key, kind});
    }
}

void concludeOutOfTime(Marks &marks, const Homework &homework)
{
    conclude(marks, Outcome::Unfinished, Tr::tr("out of time"),
             Tr::tr("The time for one submission, %1 seconds, ran out before the check was over. "
                    "Does the code sleep, or wait for something?")
                 .arg(std::chrono::duration<double>(homework.timeLimit).count()));
}

void check(Marks &marks, const Homework &homework, Progress &progress)
{
    std::vector<SourceFile> &code = marks.submission.code;
    code = asScript(code, homework.dialect);
    CodeCheckRequest request = requestFor(code, homework);
    const Rules &rules = request.setup.rules;
    request.program =
        readProgram(code, rules, progress, Rights::Confined, homework.phasesLeftOut());
    code = request.program->files();
    spareWhatItNeverMeets(request, !homework.settings.has("skyfall"));
    marks.sample = sampleFor(request);

    CodeCheckResult &result = marks.result = checkCode(request, progress);
    std::erase_if(result.phases, [&](const PhaseVerdict &verdict) {
        return !verdict.fault && !homework.asksFor(verdict.phase);
    });
    const QString notes = notesOn(*request.program, *rules.game, true).join(' ');
    const auto missing = std::ranges::find(result.phases, Kind::Missing, &PhaseVerdict::kind);
    if (const PhaseVerdict *failure = result.firstFailure()) {
        // Two phases can go wrong in the same way.
        const QString phase = homework.phases.size() == 1 ? "" : toQString(failure->phase) + ": ";
        conclude(marks, failure->fault->wrong ? Outcome::Wrong : Outcome::Broken,
                 phase + gistOf(*failure->fault, *request.program));
    } else if (result.count(Kind::Unfinished) > 0) {
        concludeOutOfTime(marks, homework);
    } else if (!homework.phases.empty() && missing != result.phases.end()) {
        const QString phase = toQString(missing->phase);
        conclude(marks, Outcome::Incomplete, Tr::tr("no %1 written").arg(phase),
                 (Tr::tr("%1 is not written.").arg(phase) + ' '
                  + noteOnPhase(*request.program, missing->phase, *rules.game))
                     .trimmed());
    } else if (result.count(Kind::Right) == 0) {
        conclude(marks, Outcome::Incomplete, Tr::tr("no phase written"), notes);
    } else {
        conclude(marks, Outcome::Right,
                 homework.phases.empty() ? Tr::tr("phases right: %1").arg(result.count(Kind::Right))
                                         : Tr::tr("right"),
                 notes);
    }
}

Marks marksOf(const Submission &submission, const Homework &homework, const Progress &whole)
{
    const auto start = Progress::Clock::now();
    Progress progress(whole, homework.timeLimit);
    Marks marks{.submission = submission, .sample = homework.request.setup};
    try {
        if (submission.code.empty())
            fail(submission.problem);
        check(marks, homework, progress);
    } catch (const OutOfTime &) {
        giveEveryPhase(Kind::Unfinished, marks, homework);
        concludeOutOfTime(marks, homework);
    } catch (const MissingInterpreter &) {
        throw;
    } catch (const std::runtime_error &error) {
        giveEveryPhase(Kind::Error, marks, homework);
        conclude(marks, submission.hasCode ? Outcome::Broken : Outcome::NoCode,
                 !submission.hasCode       ? Tr::tr("no code")
                 : submission.code.empty() ? Tr::tr("cannot be read")
                                           : Tr::tr("does not run"),
                 error.what());
    }
    marks.timeLeft =
        homework.timeLimit
        - std::chrono::duration_cast<std::chrono::milliseconds>(Progress::Clock::now() - start);
    return marks;
}

QString verdictOn(std::string_view phase, const CodeCheckResult &result)
{
    const auto found = std::ranges::find(result.phases, phase, &PhaseVerdict::phase);
    return toQString(keyOf(found == result.phases.end() ? Kind::Missing : found->kind));
}

} // namespace

QStringList Marks::remarks() const
{
    QStringList all{outcome == Outcome::Right ? result.coverage : QString(), reason, result.rules};
    all << submission.notes;
    all.removeAll(QString());
    return all;
}

PhaseKeys Marks::leftOutBeside(const PhaseVerdict *verdict, const Homework &homework) const
{
    PhaseKeys keys = homework.phasesLeftOut();
    for (const PhaseVerdict &other : result.phases) {
        if (other.fault && &other != verdict)
            keys.insert(other.phase);
    }
    return keys;
}

void markClass(const std::vector<Submission> &submissions, const Homework &homework,
               const std::function<void(std::size_t, const Marks &)> &onMarked, Progress &progress)
{
    const long long count = std::ssize(submissions);
    std::atomic<long long> done = 0;
    // With so long a lead, one who is slow holds up nobody.
    const ParallelJob job{.pieces = count,
                          .threads = homework.threads,
                          .lead = count,
                          .whileWaiting = [&] { progress.report(done, count); }};
    job.run([&](long long piece, Progress &stop) {
        const auto index = static_cast<std::size_t>(piece);
        onMarked(index, marksOf(submissions[index], homework, stop));
        ++done;
        return [] { return true; };
    });
}

QList<QStringList> tableOf(const std::vector<Marks> &marks, const Homework &homework)
{
    const bool hasWholeGame = std::ranges::any_of(marks, [](const Marks &one) {
        return verdictOn(ComboDelete.key, one.result) != "missing";
    });
    std::vector<const Phase *> phases = markablePhases(*homework.request.setup.rules.game);
    std::erase_if(phases, [&](const Phase *phase) {
        return !homework.asksFor(phase->key)
               || (phase == &ComboDelete && !hasWholeGame && homework.phases.empty());
    });
    QList<QStringList> table{{"file"}};
    for (const Phase *phase : phases)
        table.first() << toQString(phase->key);
    table.first() << "right"
                  << "first fault"
                  << "student"
                  << "comment";
    for (const Marks &one : marks) {
        QStringList row{one.submission.file};
        for (const Phase *phase : phases)
            row << verdictOn(phase->key, one.result);
        const PhaseVerdict *failure = one.result.firstFailure();
        table << (row << QString::number(one.result.count(Kind::Right))
                      << (failure ? faultWithBoard(*failure).replace('\n', ' ') : one.reason)
                      << one.submission.student << one.comment);
    }
    return table;
}

void saveTable(const QList<QStringList> &table, const QString &path)
{
    // Excel reads a CSV file as UTF-8 only after a byte order mark.
    saveFile(path, path.endsWith(".xlsx", Qt::CaseInsensitive)
                       ? writeXlsxTable(table, table.first().indexOf("right"))
                       : (QChar(QChar::ByteOrderMark) + rangeAsCsv(table)).toUtf8());
}

} // namespace combosheet
