#include "core/engine/engine.h"
#include "core/engine/narration.h"
#include "core/formats/catalog/reader.h"
#include "core/io/safe_save.h"
#include "tests/app/exported.h"
#include "tests/app/running.h"
#include "tests/games/additions.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/panels/code/code_editor.h"

#include <QJsonDocument>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class AdditionsTest : public QObject
{
    Q_OBJECT

    static constexpr char OneBend[] = "RRG/RYB/BGY";

    /// What can be read again gives the same board, and the rest shows the game and the moment.
    static void expectExport(const Format &format, const QString &path, const ExportJob &job,
                             const QString &pieces)
    {
        using Kind = Format::Kind;
        const Setup &setup = job.board().setup;
        const Game &game = *setup.rules.game;
        const QString lastLayer = toQString(game.layers.back()->title());
        const QString sentence = toQString(sentenceAt(Cursor(job.run, *job.at)));
        QString text = contentsOf(path);
        if (format.kind == Kind::Tests) {
            const Board start = startingBoard(setup);
            QString firstRow;
            for (int column = 0; column < setup.rules.size.columns; ++column)
                firstRow += QString::number(valueOf(start[{0, column}]));
            QVERIFY2(text.contains(toQString(game.key)), qPrintable(format.key));
            QVERIFY2(text.remove(' ').remove(',').contains(firstRow), qPrintable(format.key));
        } else if (format.extension == "png" || format.extension == "gif") {
            QCOMPARE(piecesIn(QImage(path), game), pieces);
        } else if (format.kind == Kind::WebPage) {
            text = QJsonDocument(recordingIn(path)).toJson();
            QVERIFY(text.contains(sentence) && text.contains(lastLayer));
        } else if (format.extension == "svg") {
            QVERIFY(text.contains(sentence) && text.contains(lastLayer));
        } else if (format.extension == "pdf") {
            QVERIFY(!hasTool("pdftotext") || pagesOfPdf(path).last().contains(lastLayer));
        } else {
            const Setup read = readFile(path).setup();
            QVERIFY2(read.rules.game == &game, qPrintable(format.key));
            QVERIFY2(startingBoard(read) == startingBoard(setup), qPrintable(format.key));
        }
    }

    static void saveReopenAndExport(WindowDriver &app, const QString &pieces)
    {
        app.giveFile(app.path("saved.json"));
        app.press("Ctrl+S");
        const Workbook saved = app.document().workbook();
        app.press("Ctrl+N");
        app.giveFile(app.path("saved.json"));
        app.run("open");
        QVERIFY(app.document().workbook() == saved);

        const ExportJob job{.workbook = saved,
                            .run = app.cursor().sharedRun(),
                            .at = app.cursor().number(),
                            .layers = true};
        for (const Format &format : allFormats()) {
            if (!format.missingPackage.isEmpty() || format.kind == Format::Kind::Link
                || format.kind == Format::Kind::Handout)
                continue;
            const QString path = app.path("export." + format.key);
            exportToFile(format, job, path, Progress::unwatched());
            expectExport(format, path, job, pieces);
        }
    }

private slots:
    void initTestCase() { registerAdditions(); }

    void theGameStepsInTheWindowAndIsSaved()
    {
        WindowDriver app;
        app.run("game-bends");
        app.document().editSetup("Type", [](Setup &setup) {
            setup = Setup::typed(*setup.rules.game, fromLetters(OneBend, *bendsGame()));
        });
        app.press("F11");
        app.press("F11");
        QCOMPARE(app.text("sentence"), "Nothing is marked yet.");
        app.click("Combo_Bend");
        QCOMPARE(app.text("sentence"), "3 orbs are in bends.");
        QVERIFY(app.grid("l-shapes").isVisible());
        QCOMPARE(app.look("E13").face, CellLook::Face::Matched);
        saveReopenAndExport(app, "RBGY");
        QCOMPARE(app.text("sentence"), "3 orbs are in bends.");
        QVERIFY(contentsOf(app.path("export.txt")).contains("L shapes"));
        app.run("run-to-end");
        QCOMPARE(app.board(), "..G/.YB/BGY");
    }

    void theMethodStepsInTheWindowAndIsSaved()
    {
        WindowDriver app;
        app.click("Compare");
        app.press("F11");
        app.choose("code-method", "depth-first");
        app.document().editBoard("Stop", [](NamedBoard &board) {
            board.breakpoints = {{std::string("depth.number"), "depth == 3"}};
        });
        app.press("F5");
        QCOMPARE(app.text("sentence"), "H13 gets the number 1.");
        saveReopenAndExport(app, "RBGLDH");
        QVERIFY(app.find("variables").accessibleDescription().contains("depth = 3"));
        QVERIFY(contentsOf(app.path("export.txt")).contains("grouping=depth-first"));
    }

    void theLanguageIsTypedAndSteppedInTheWindow()
    {
        WindowDriver app;
        app.run("code-new-recipe");
        auto &editor = app.find<CodeEditor>("editor");
        QVERIFY(editor.code().contains("; Compare: ") && editor.code().contains("phase Compare\n"));
        app.press("Ctrl+A");
        app.typeCode("phase Compare\ncopy horizontal merged\nraise vertical merged");
        QCOMPARE(editor.code(),
                 "phase Compare\n    copy horizontal merged\n    raise vertical merged");
        QCOMPARE(app.cursor().segment().phase->key, "Compare");
        app.run("back-into");
        QCOMPARE(app.cursor().step()->line->id, "mine.recipe:3");
        QCOMPARE(editor.marks().litLine, 3);

        // It has not said that it is harmless, so somebody else's code waits.
        saveFile(app.path("theirs.recipe"), "phase Compare\n copy board merged");
        app.session().files.open(app.path("theirs.recipe"));
        app.settle();
        QVERIFY(app.session().playhead.code().awaitsAgreement());
    }

    void theLanguageIsCheckedAndGraded()
    {
        if (!hasTool("sh"))
            QSKIP("there is no sh");
        const QTemporaryDir folder;
        const QByteArray half = "phase Compare\n copy horizontal merged\n";
        saveFile(folder.filePath("half.recipe"), half);
        saveFile(folder.filePath("whole.recipe"), half + " raise vertical merged");
        const auto run = [&](const QString &command) {
            return runShell("combosheet_extended " + command + " --boards 20", folder.path());
        };
        QCOMPARE(run("check --code whole.recipe").exitCode, 0);
        const Outcome wrong = run("check --code half.recipe");
        QCOMPARE(wrong.exitCode, 1);
        QVERIFY2(wrong.output.contains("Compare is wrong in wave 1 (half.recipe, line 2)"),
                 qPrintable(wrong.output));
        QVERIFY(run("grade . -o -").output.contains("whole.recipe,missing,missing,missing,right"));
    }

    void aGameHasItsOwnColours()
    {
        Game pastel = Pad;
        pastel.orbs[1].color = 0xffccaa;
        QCOMPARE(orbLook(Orb::Red, pastel).color, 0xffccaa);
        QVERIFY(orbLook(Orb::Red, pastel).key() != orbLook(Orb::Red, Pad).key());
        for (const Game *game : games()) {
            const auto pieces = std::span(game->orbs).subspan(1);
            QCOMPARE(std::ranges::count_if(pieces, &OrbKind::isDealt), game->colors.most);
            QCOMPARE(game->orbThatJoinsNothing(), game == &Puyo ? Garbage : Orb::Empty);
        }
    }

    void bothRunFromTheCommandLine()
    {
        if (!hasTool("sh"))
            QSKIP("there is no sh");
        const QTemporaryDir folder;
        const Outcome outcome = runShell(
            QString("set -e; board='%1 --rules bends --grouping depth-first'\n"
                    "combosheet_extended export $board -o saved.json\n"
                    "combosheet_extended export saved.json --at Combo_Bend -o picture.png\n"
                    "combosheet_extended run saved.json --trace -\n"
                    "combosheet_extended run saved.json --json\n"
                    "combosheet_extended find --where 'combos >= 8' --rules bends\n"
                    "combosheet_extended run --help")
                .arg(OneBend),
            folder.path());
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
        for (const char *words :
             {"D9, E9 and D10 are marked.", "D10 gets the number 1.",
              R"("final":["..G",".YB","BGY"])", "squares|bends", "union-find, depth-first"})
            QVERIFY2(outcome.output.simplified().contains(words), words);
        QCOMPARE(piecesIn(QImage(folder.filePath("picture.png")), *bendsGame()), "RBGY");

        const Outcome plain = runComboSheet({"run", folder.filePath("saved.json")});
        QCOMPARE(plain.exitCode, 2);
        QVERIFY2(plain.errors.contains("bends"), qPrintable(plain.errors));
    }

    void theMethodAgreesWithOursInEveryGame()
    {
        for (const Game *game : games()) {
            Setup setup = Setup::typed(*game, fromLetters("RRRB/RRRB/RGRB/GBGG", *game));
            setup.rules.hiddenRows = 0;
            const Result expected = resolve(setup);
            setup.methods.grouping = "depth-first";
            if (game->joinsAtCorners) { // It has not said that it can follow those.
                QVERIFY_THROWS_EXCEPTION(Error, validate(setup));
                continue;
            }
            QVERIFY(expected.combos() > 0);
            QCOMPARE(resolve(setup).combos(), expected.combos());
            QVERIFY(resolve(setup).final == expected.final);
        }
    }
};

COMBOSHEET_SUITE(AdditionsTest)
#include "additions_test.moc"
