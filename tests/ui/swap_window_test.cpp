#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"

#include <QFileDialog>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class SwapWindowTest : public QObject
{
    Q_OBJECT

    static constexpr char Start[] = "RRBR/GBGY/BGYB";

    static void takeSwapTool(WindowDriver &app)
    {
        app.run("game-match3");
        app.document().editSetup(
            "Type", [](Setup &setup) { setup = Setup::typed(Match3, fromLetters(Start, Match3)); });
        app.press("Alt+3");
    }

    static QString noticeOf(WindowDriver &app) { return app.session().notices.notice().text; }

private slots:
    void aDragSwapsWithTheNeighbourOnly()
    {
        WindowDriver app;
        takeSwapTool(app);
        app.drag({"G9", "F9", "E9", "D10"});
        QVERIFY(app.document().setup().move == (std::vector<Cell>{{0, 3}, {0, 2}}));
        QCOMPARE(app.board(), "...B/GBGY/BGYB");
        app.press("Ctrl+Z");
        QCOMPARE(app.board(), Start);
    }

    void theKeyboardSwapsWithTheLastArrow()
    {
        WindowDriver app;
        takeSwapTool(app);
        app.clickCell("F9");
        for (const char *key : {"Return", "Down", "Right", "Return"})
            app.press(key);
        QCOMPARE(app.board(), "...B/GBGY/BGYB");
    }

    void aSwapWithNoMatchIsTakenBack()
    {
        WindowDriver app;
        takeSwapTool(app);
        app.drag({"D10", "E10"});
        QCOMPARE(noticeOf(app),
                 "After the swap, neither D10 nor E10 is in a match, so the swap is taken back.");
        QCOMPARE(app.board(), Start);
        QVERIFY(app.document().setup().move.empty());
        app.drag({"D9", "E9"});
        QVERIFY(noticeOf(app).startsWith("D9 and E9 are both red"));
        app.drag({"F9", "G10"});
        QCOMPARE(noticeOf(app), "Only two cells that share a side can be swapped.");
        QCOMPARE(app.board(), Start);
        app.drag({"F9", "G9"});
        QVERIFY(!noticeOf(app).contains("taken back"));
    }

    void buildNamesTheSwaps()
    {
        WindowDriver app;
        takeSwapTool(app);
        app.run("view-build");
        QTRY_VERIFY(app.text("result-totals").endsWith("a match: 2 (F9-G9, E10-E11)"));
    }

    void onlyAnUntouchedExampleGivesWayToAnotherGames()
    {
        WindowDriver app;
        app.run("game-diagonals");
        QCOMPARE(app.document().workbook().boards.size(), 1);
        app.clickCell("D9");
        app.type("m");
        app.run("game-squares");
        QCOMPARE(app.document().workbook().boards.size(), 2);
    }

    void pytestIsOfferedANameThatItFinds()
    {
        WindowDriver app;
        app.run("game-squares");
        QString offered;
        app.onEveryDialog([&](QWidget &dialog) {
            offered = dynamic_cast<QFileDialog &>(dialog).selectedFiles().value(0);
            dialog.close();
        });
        app.exportAs("pytest");
        QVERIFY2(QFileInfo(offered).fileName().startsWith("test_"), qPrintable(offered));
    }

    // At 20 pixels a cell, its number has the 14 that it needs to be read.
    void fiveLayersOfEightByEightCanBeRead()
    {
        WindowDriver app;
        app.window().resize(1280, 720);
        app.run("game-diagonals");
        for (const char *view : {"view-step", "view-build"}) {
            app.run(view);
            expectNothingClipped(app, view);
        }
        app.run("view-step");
        for (const Layer *layer : Diagonals.layers) {
            const GridView &grid = app.grid(QString::fromUtf8(layer->key));
            QVERIFY(grid.isVisible());
            QVERIFY2(grid.rectOf({}).width() >= 20, layer->key.data());
        }

        // Beside a wrong layer stands the right one, and a layer that plays no part makes room.
        app.run("code-new-vba");
        app.press("Ctrl+A");
        app.typeCode("Sub Combo_Diagonal()\nx = 1\nEnd Sub");
        for (const char *layer : {"board", "diagonal", "answer"}) {
            QVERIFY2(app.grid(layer).isVisible(), layer);
            QVERIFY2(app.grid(layer).rectOf({}).width() >= 20, layer);
        }
    }
};

COMBOSHEET_SUITE(SwapWindowTest)
#include "swap_window_test.moc"
