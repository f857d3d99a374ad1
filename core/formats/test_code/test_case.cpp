#include "core/formats/test_code/test_case.h"

#include "core/engine/narration.h"
#include "core/engine/wave_loop.h"
#include "core/io/parsing.h"
#include "core/io/tr.h"

#include <QFile>
#include <QSet>

namespace combosheet {
namespace {

/// Plays the board with correct methods, and writes down what the deal, the move and chance did.
Setup settledSetupOf(const NamedBoard &board, Progress &progress)
{
    Setup sound = board.setup;
    sound.methods = {.deal = sound.methods.deal};
    Setup settled = sound;
    settled.move.clear();
    const bool isRandom = sound.rules.skyfall == Skyfall::Random;
    if (sound.rules.skyfall != Skyfall::Queue)
        settled.rules.queue.clear();

    State state(sound);
    const auto runAndNote = [&](const Phase *phase) {
        const Board before = state.sheet.board();
        Tracer trace(state.sheet, progress);
        runPhase(phase, state, trace);
        if (!phase->isOfWave())
            settled.cells = state.sheet.board();
        if (phase->role != Role::Refill)
            return;
        for (const Cell cell : floorOrder(before.size())) {
            if (before[cell] == Orb::Empty)
                settled.rules.queue.push_back(state.sheet.orbAt(cell));
        }
    };
    if (playRun(state, runAndNote, isRandom ? SkyfallWaveLimit : 0).ending == Ending::DealGaveUp)
        fail(Tr::tr("In the board \"%1\": %2")
                 .arg(excerptOf(board.name), toQString(dealGaveUpMessage(sound))));
    settled.rules.skyfall = settled.rules.queue.empty() ? Skyfall::Off : Skyfall::Queue;
    return settled;
}

TestCase testCaseOf(const NamedBoard &board, Progress &progress)
{
    TestCase test{board.name, settledSetupOf(board, progress)};
    test.right = resolve(test.setup, {}, progress);
    test.stored = board.expect;
    test.expect = expectationFrom(test.right, test.setup);
    for (const auto &[key, field] : ExpectedNumbers) {
        if (board.expect.*field)
            test.expect.*field = board.expect.*field;
    }
    if (board.expect.final)
        test.expect.final = finalAtSize(*board.expect.final, test.setup.rules.size, test.game());
    return test;
}

} // namespace

std::vector<TestCase> testCasesOf(std::span<const NamedBoard> boards, Progress &progress)
{
    std::vector<TestCase> tests;
    QSet<QString> names;
    QHash<QString, int> repeats;
    for (const NamedBoard &board : boards) {
        progress.report(std::ssize(tests), std::ssize(boards));
        TestCase &test = tests.emplace_back(testCaseOf(board, progress));
        // A runner would let one test hide another of the same name.
        while (names.contains(test.name))
            test.name = board.name + QString(" (%1)").arg(++repeats[board.name] + 1);
        names << test.name;
    }
    return tests;
}

QString noteOnWrongExpectations(const ExportJob &job)
{
    QStringList names;
    for (const NamedBoard &board : job.boards()) {
        if (!board.expect.isEmpty()
            && !testCaseOf(board, Progress::unwatched()).expectsWhatIsRight())
            names << excerptOf(board.name);
    }
    if (names.isEmpty())
        return {};
    return Tr::tr("Some boards (%1) expect a result that a correct method does not give, so a "
                  "correct program will fail on them. The first is \"%2\".")
        .arg(QString::number(names.size()), names.first());
}

QString testTemplate(const QString &name)
{
    QFile file(":/templates/" + name + ".in");
    file.open(QIODevice::ReadOnly | QIODevice::Text);
    return QString::fromUtf8(file.readAll());
}

QString digitsOf(const std::vector<Orb> &orbs)
{
    QString digits;
    for (const Orb orb : orbs)
        digits += QChar('0' + valueOf(orb));
    return digits;
}

QStringList digitRowsOf(const Board &board)
{
    const QString digits = digitsOf(board.values());
    const int width = board.size().columns;
    QStringList rows;
    for (qsizetype start = 0; start < digits.size(); start += width)
        rows << digits.sliced(start, width);
    return rows;
}

QString legendOf(const Game &game)
{
    QStringList entries;
    for (const OrbKind &kind : game.orbs)
        entries << QString::number(valueOf(kind.orb)) + ' ' + kind.name.english();
    return toQString(game.key) + ": " + entries.join(", ");
}

} // namespace combosheet
