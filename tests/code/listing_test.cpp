#include "core/code/examples/listing.h"
#include "core/code/files/code_files.h"
#include "core/code/files/programs.h"
#include "core/lab/test_boards.h"
#include "tests/code/examples.h"
#include "tests/games/additions.h"
#include "tests/support/cases.h"
#include "tests/support/lab_support.h"

#include <QDir>

using namespace combosheet;
using namespace combosheet::test;

/// Holds our VBA and Python to the built-in methods that they stand for.
class ListingTest : public QObject
{
    Q_OBJECT

    static std::vector<Setup> someRules()
    {
        return {Setup::defaults(Pad),
                dealtSetupOf(Pad, {5, 7}, 4, 0),
                Setup::defaults(Puyo),
                dealtSetupOf(Puyo, {7, 6}, 3, 2),
                Setup::defaults(Match3),
                Setup::defaults(Diagonals),
                dealtSetupOf(Squares, {6, 7}, 5, 0)};
    }

    /// The setup under each method of the phase, and under a pass limit that is too low.
    static std::vector<Setup> underEachMethod(const Phase *phase, Setup setup)
    {
        if (!phase->methods)
            return {setup};
        std::vector<Setup> setups;
        for (const Method &method : *phase->methods) {
            if (setup.rules.game->joinsAtCorners && phase->choice == &Methods::grouping
                && !method.followsCorners)
                continue;
            setup.methods = phase->choosing(method, setup.methods);
            setups.push_back(setup);
            if (method.takesPasses)
                setups.emplace_back(setup).methods.passes = 1;
        }
        return setups;
    }

    /// The tricky boards come in many mirror images, so one of each will do.
    static std::vector<Board> boardsFor(const Rules &rules)
    {
        std::vector<Board> boards;
        std::map<std::string, int> taken;
        for (const TrickyBoard &tricky : trickyBoards(rules)) {
            if (++taken[tricky.trap.english()] == 1)
                boards.push_back(tricky.board);
        }
        for (int number = 0; number < 6; ++number)
            boards.push_back(randomTestBoard(rules, 1, number));
        Board holed = boards.back();
        for (const Cell cell : readingOrder(rules.size)) {
            if (cell.row == 2 || cell.column == 1)
                holed[cell] = Orb::Empty;
        }
        boards.push_back(holed);
        return boards;
    }

    static QString textOf(const std::vector<ListingLine> &listing)
    {
        QString text;
        for (const ListingLine &line : listing)
            text += toQString(line.text) + '\n';
        return text;
    }

    static void checkLines(const Phase *phase, const Setup &setup, const CodeLanguage &language)
    {
        const std::vector<ListingLine> listing = listingOf(phase, setup, language);
        for (const Line *line : scriptOf(phase, setup)) {
            const auto standsForIt = [&](const ListingLine &listed) {
                return std::ranges::count(listed.lineIds, line->id) > 0;
            };
            const bool isShared = line->id == "wave.begin" || line->id == "phase.end";
            QVERIFY2(std::ranges::count_if(listing, standsForIt) == (isShared ? 0 : 1),
                     qPrintable(toQString(line->id) + '\n' + textOf(listing)));
        }
        for (const ListingLine &line : listing) {
            QVERIFY2(line.text.size() <= 60, line.text.c_str());
            QVERIFY2(!toQString(line.text).contains(QRegularExpression(R"(['#] \[)")),
                     line.text.c_str());
        }
    }

    static void checkLayers(const Phase *phase, Setup setup, const std::vector<Board> &boards,
                            const CodeLanguage &language)
    {
        const SourceFile file = exampleOf(phase, setup, language).value();
        const std::shared_ptr<Program> program = programIn(file, setup.rules);
        QVERIFY2(program->has(phase->key), file.text.c_str());
        bool wasWrong = false;
        for (const Board &board : boards) {
            setup.cells = board;
            const Played played = playWith(program, setup, 1);
            QVERIFY2(hasSameLayers(played.result, resolve(setup, 1), *setup.rules.game),
                     (toLetters(board, *setup.rules.game) + '\n' + file.text).c_str());
            wasWrong |= !played.faults.empty();
        }
        // The boards that catch a flawed method are made of runs, and hold no squares.
        if (setup.rules.game != &Squares || !canBeWrong(phase, setup))
            QVERIFY2(wasWrong == canBeWrong(phase, setup), file.text.c_str());
    }

private slots:
    void initTestCase_data() { addLanguageRows(); }
    void init() { skipMissingLanguage(); }

    void eachLineOfPseudocodeHasOneOfCode()
    {
        const CodeLanguage &language = languageUnderTest();
        for (Setup setup : someRules()) {
            setup.move = {{0, 0}, {0, 1}};
            for (const Phase *phase : setup.rules.game->phases) {
                for (const Setup &variant : underEachMethod(phase, setup))
                    checkLines(phase, variant, language);
            }
            for (const Skyfall skyfall : {Skyfall::Random, Skyfall::Queue}) {
                setup.rules.skyfall = skyfall;
                checkLines(&ColorReset, setup, language);
            }
        }
    }

    void eachMethodWritesTheSameLayers()
    {
        const CodeLanguage &language = languageUnderTest();
        for (const Setup &setup : someRules()) {
            const std::vector<Board> boards = boardsFor(setup.rules);
            for (const Phase *phase : wavePhasesOf(*setup.rules.game)) {
                if (phase->role == Role::Refill)
                    continue;
                for (const Setup &variant : underEachMethod(phase, setup))
                    checkLayers(phase, variant, boards, language);
            }
        }
    }

    void onlyAFlawedDealLeavesACombo()
    {
        const CodeLanguage &language = languageUnderTest();
        for (const Setup &base :
             {dealtSetupOf(Pad, {7, 6}, 3, 0), Setup::defaults(Puyo),
              dealtSetupOf(Match3, {4, 3}, 3, 0), dealtSetupOf(Diagonals, {6, 6}, 3, 0),
              dealtSetupOf(Squares, {3, 3}, 4, 0)}) {
            const Phase *deal = phaseFor(*base.rules.game, Role::Deal);
            for (Setup setup : underEachMethod(deal, base)) {
                // Few colours give a flaw many chances.
                setup.rules.colors = std::max(3, deal->methodUnder(setup.methods)->colorsNeeded);
                const SourceFile file = exampleOf(deal, setup, language).value();
                const std::shared_ptr<Program> program = programIn(file, setup.rules);
                int withCombo = 0;
                for (setup.seed = 1; setup.seed <= 20; ++setup.seed) {
                    const Played played = playWith(program, setup, 0);
                    const bool hasCombo = !vanishingCells(played.result.start, setup.rules).empty();
                    QCOMPARE(std::ssize(played.faults), hasCombo ? 1 : 0);
                    QCOMPARE(std::ranges::count(played.result.start.values(), Orb::Empty),
                             std::ranges::count(startingBoard(setup).values(), Orb::Empty));
                    withCombo += hasCombo;
                }
                QVERIFY2((withCombo > 0) == canBeWrong(deal, setup), file.text.c_str());
            }
        }
    }

    void theRefillFollowsTheSkyfall()
    {
        const CodeLanguage &language = languageUnderTest();
        for (const Skyfall skyfall : {Skyfall::Off, Skyfall::Queue, Skyfall::Random}) {
            Setup setup = padSetup();
            setup.rules.skyfall = skyfall;
            setup.rules.queue = fromLetters("RBGLDHRBGLD", Pad).values();
            const SourceFile file = exampleOf(&ColorReset, setup, language).value();
            // Code refills only under random skyfall, whatever it then does.
            Setup calling = setup;
            calling.rules.skyfall = Skyfall::Random;
            const Played played = playWith(programIn(file, calling.rules), calling, 2);
            if (skyfall == Skyfall::Random)
                QVERIFY(played.faults.empty());
            else
                QVERIFY(hasSameLayers(played.result, resolve(setup, 2), Pad));
        }
    }

    void theMoveDragsTheSameOrb()
    {
        const CodeLanguage &language = languageUnderTest();
        Setup moved = padSetup();
        moved.move = {{0, 2}, {1, 2}, {2, 1}, {2, 0}, {1, 0}};
        QVERIFY(!exampleOf(&MoveOrb, moved, language));
        // Code cannot replace the move, but it can make one as the wave starts.
        const QString text = textOf(listingOf(&MoveOrb, moved, language))
                                 .replace("move(", "Wave_Start(", Qt::CaseInsensitive);
        const SourceFile file{language.key == "vba" ? "move.bas" : "move.py", text.toStdString()};
        const Played played = playWith(programIn(file, moved.rules), padSetup(), 1);
        QVERIFY(hasSameLayers(played.result, resolve(moved, 1), Pad));
    }

    void theSwapStandsOrIsTakenBackAlike()
    {
        const CodeLanguage &language = languageUnderTest();
        for (const Game *game : {&Match3, &Diagonals, &Squares}) {
            const Setup still = Setup::typed(*game, fromLetters("RRBR/RGRY/BYGB", *game));
            std::set<int> outcomes;
            for (const Cell cell : readingOrder({3, 3})) {
                Setup moved = still;
                moved.move = {cell, cell.right()};
                const QString text = textOf(listingOf(&SwapOrbs, moved, language))
                                         .replace("move(", "Wave_Start(", Qt::CaseInsensitive);
                const SourceFile file{language.key == "vba" ? "move.bas" : "move.py",
                                      text.toStdString()};
                const Result right = resolve(moved, 1);
                QVERIFY(hasSameLayers(playWith(programIn(file, still.rules), still, 1).result,
                                      right, *game));
                outcomes.insert(right.chains());
            }
            QCOMPARE(outcomes, std::set({0, 1}));
        }
    }

    void eachFileRunsAsItIs()
    {
        const CodeLanguage &language = languageUnderTest();
        const QDir folder(sourcePath("resources/examples/code/methods"));
        QStringList names = folder.entryList({language.key == "vba" ? "*_*.bas" : "*_*.py"});
        QCOMPARE(names.removeIf([](const QString &name) { return name.contains("_move."); }), 2);
        for (const QString &name : names) {
            Setup setup = name.startsWith("puyo") ? puyoSetup() : padSetup(ArchBoard);
            if (const Game *game = gameNamed(name.section('_', 0, 0).toStdString());
                game && game->move == &Swap)
                setup = Setup::typed(*game, fromLetters(game->exampleBoard, *game));
            if (name.contains("_deal_"))
                setup.cells.reset();
            setup.rules.skyfall = Skyfall::Random;
            const auto program = readProgram(readSources(folder.filePath(name)), setup.rules);
            QVERIFY2(notesOn(*program, *setup.rules.game).isEmpty(), qPrintable(name));
            const std::vector<Fault> faults = playWith(program, setup, 1).faults;
            QVERIFY2(std::ranges::all_of(faults, [](const Fault &fault) { return !!fault.wrong; }),
                     qPrintable(name));
            if (!name.contains("_once.") && !name.contains("_avoid."))
                QVERIFY2(faults.empty() != name.contains("two_pass"), qPrintable(name));
        }
    }

    void theWholeExamplesFitOtherRules()
    {
        const CodeLanguage &language = languageUnderTest();
        for (Setup setup : someRules()) {
            setup.rules.colors = 3;
            setup.rules.skyfall = Skyfall::Random;
            if (setup.rules.game->move == &Swap && language.key != "python")
                continue;
            const auto program = programIn(*wholeExampleOf(setup.rules, language), setup.rules);
            for (const Phase *phase : replaceablePhases(*setup.rules.game))
                QVERIFY(program->has(phase->key));
            QVERIFY(playWith(program, setup, 2).faults.empty());
            setup.cells = randomTestBoard(setup.rules, 1, 0);
            QVERIFY(playWith(program, setup, 2).faults.empty());
        }
    }

    void aNewGameOrMethodHasNone()
    {
        const CodeLanguage &language = languageUnderTest();
        const Setup bends = Setup::defaults(*bendsGame());
        QVERIFY(listingOf(&PadCount, bends, language).empty());
        QVERIFY(!exampleOf(&ComboWide, bends, language));
        QVERIFY(!wholeExampleOf(bends.rules, language));

        Phase count = PadCount;
        const std::vector<Method> methods{depthFirstMethod()};
        count.methods = &methods;
        QVERIFY(listingOf(&count, {{}, count.choosing(methods[0], {})}, language).empty());
    }
};

COMBOSHEET_SUITE(ListingTest)
#include "listing_test.moc"
