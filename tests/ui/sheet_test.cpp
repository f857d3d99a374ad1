#include "core/games/puyo/puyo.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/grid/grid_overlay.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class SheetTest : public QObject
{
    Q_OBJECT

    static constexpr char Example[] = "DDBRHH/GLDGBH/DLHGBB/LLLBBR/BHRRRH";

    static bool isLit(WindowDriver &app, const char *phase)
    {
        return app.find<QAbstractButton>(phase).isChecked();
    }

private slots:
    void theEightButtonsStepTheFirstBoard()
    {
        WindowDriver app;
        QCOMPARE(app.board(), Example);
        QVERIFY(isLit(app, "Combo_Wide"));
        app.click("Combo_Wide");
        QCOMPARE(app.look("D18").number, 40);
        QCOMPARE(app.look("E22").face, CellLook::Face::Blank);
        app.click("Combo_Height");
        QCOMPARE(app.look("H22").number, 20);
        app.press("Space");
        QCOMPARE(app.look("F31").number, 10);
        QVERIFY(isLit(app, "Count"));
        app.click("Count");
        QCOMPARE(app.text("sentence"),
                 "Count numbered 3 combos from the floor up: fire × 3, light × 5, water × 3.");
        QCOMPARE(app.grid().model()->index(2, 1).data(Qt::AccessibleTextRole),
                 "E11, light, combo 2");
        app.click("Count_Delete");
        QCOMPARE(app.board(), "DDBRHH/G.DG.H/D.HG.B/...B.R/BH...H");
        QVERIFY(app.grid().overlay().isPlaying());
        app.click("Drop_Combo");
        QCOMPARE(app.board(), ".....H/D..R.H/G.BG.B/DDDG.R/BHHBHH");
        app.click("Color_Reset");
        QVERIFY(!app.board().contains('.'));

        // An earlier button goes back within this wave, but the lit one always goes on.
        app.click("Compare");
        QCOMPARE(app.board(), Example);
        app.click("Color_Reset");
        app.click("Combo_Wide");
        QCOMPARE(app.session().playhead.wave(), 2);
        app.click("Combo_Delete");
        QCOMPARE(app.text("combos-count"), "6");
        app.run("show-scoring");
        QCOMPARE(app.text("combos-total"), "Combos: 6 (3 before the first refill, and 3 after it)");
        QVERIFY(app.find("score-items")
                    .toolTip()
                    .contains("light: attack 1000 × 3.375 deals 3375 to all enemies"));
        QVERIFY(!app.document().isModified());

        auto &rows = app.find<QListWidget>("combos-rows");
        rows.scrollToTop();
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {},
                          rows.visualItemRect(rows.item(0)).center());
        QCOMPARE(app.session().playhead.wave(), 1);
        QWidget &timeline = app.find("timeline");
        QTest::mouseClick(
            &timeline, Qt::LeftButton, {},
            {timeline.width() * 2 / 5, timeline.height() - 5}); // On the name of wave 2.
        QCOMPARE(app.text("sentence"), "Wave 2 begins, with blank layers.");
    }

    void colorFirstNeverCostsHandMadeWork()
    {
        WindowDriver app;
        app.click("Color_First");
        app.click("Color_First");
        QCOMPARE(app.document().workbook().boards.size(), 2);
        QCOMPARE(app.document().setup().seed, 3);
        app.clickCell("D9");
        app.type("9");
        app.click("Color_First");
        QCOMPARE(app.document().workbook().boards.size(), 3);
        app.press("Ctrl+PgUp");
        QVERIFY(app.board().startsWith('M'));
    }

    void colorResetOffersSkyfall()
    {
        WindowDriver app;
        app.run("skyfall-off");
        app.click("Color_Reset");
        QVERIFY(app.board().contains('.'));
        app.click("notice-action");
        QVERIFY(!app.board().contains('.'));
        app.press("Ctrl+Z");
        QCOMPARE(app.document().setup().rules.skyfall, Skyfall::Off);
    }

    void layersAreReadOnlyButCanBeCopiedAndCompared()
    {
        WindowDriver app;
        app.click("Count");
        app.clickCell("D18");
        app.type("1");
        QVERIFY(app.text("notice").contains("cannot edit"));
        app.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text().trimmed(), "40");

        QApplication::clipboard()->setText(
            "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 1 1 0 0 0\n0 0 1 1 0 0\n");
        app.press("Ctrl+V");
        QVERIFY(app.look("H19").has(CellLook::Differs));
        QVERIFY(!app.look("G19").has(CellLook::Differs));
        QVERIFY(!app.document().isModified());
    }

    void aPaintStrokeIsOneUndoStep()
    {
        WindowDriver app;
        app.click("swatch-wood");
        app.drag({"D9", "G9", "G10"});
        QCOMPARE(app.board().left(13), "GGGGHH/GLDGBH");
        app.press("Ctrl+Z");
        QCOMPARE(app.board(), Example);
    }

    void wholeBoardEdits()
    {
        WindowDriver app;
        app.run("mirror");
        QCOMPARE(app.board().left(6), "HHRBDD");
        app.answer("OK");
        app.run("swap-colors");
        QCOMPARE(app.board().left(6), "HHBRDD");
        app.run("size-7x6");
        QCOMPARE(app.board().left(15), "......./HHBRDD.");
        app.run("clear");
        app.run("fill-gaps");
        QVERIFY(!app.board().contains('.'));
        QCOMPARE(app.cursor().run().result().combos(), 0);
    }

    void anEditAfterAFallLandsOnTheBoardInSight()
    {
        WindowDriver app;
        app.click("Drop_Combo");
        app.clickCell("D12");
        app.type("m");
        QVERIFY(app.text("notice").contains("made a new board"));
        app.type("j");
        QCOMPARE(app.board(), ".....H/D..R.H/G.BG.B/MJDG.R/BHHBHH");
        QCOMPARE(app.document().workbook().boards.size(), 2);
        app.press("Ctrl+PgUp");
        app.run("restart");
        QCOMPARE(app.board(), Example);
    }

    void anOrbIsDraggedByMouseOrKeyboard()
    {
        WindowDriver app;
        app.choose("palette-more", "Move orb");
        app.drag({"D9", "E9", "F10"});
        const std::vector<Cell> path{{0, 0}, {0, 1}, {1, 2}};
        QVERIFY(app.document().setup().move == path);
        QVERIFY(app.cursor().atEnd());
        app.run("restart");
        QVERIFY(app.session().display.snapshot()->movePath == path);
        app.run("copy-dawnglare");
        QVERIFY(QUrl::fromPercentEncoding(QApplication::clipboard()->text().toUtf8())
                    .endsWith("replay=0|1|8"));

        app.press("Ctrl+Z");
        QVERIFY(app.document().setup().move.empty());
        app.grid().setFocus();
        app.session().selector.select(Selection::of({&BoardLayer, {0, 3}}));
        for (const char *key : {"Return", "Down", "Left", "Return"})
            app.press(key);
        app.run("restart");
        app.press("Space");
        QCOMPARE(app.board().left(13), "DDBGHH/GLRDBH");
    }

    void switchingGamesLosesNoBoardAndCanBeUndone()
    {
        WindowDriver app;
        app.run("game-puyo");
        app.click("Combo_Delete");
        QCOMPARE(app.find<QListWidget>("combos-rows").item(1)->text(),
                 "chain 2: blue × 4 → 10 × 4 × (8 + 0 + 0) = 320");
        QVERIFY(app.look("D9").has(CellLook::Hidden));
        app.run("game-pad");
        QCOMPARE(app.board(), Example);
        app.press("Ctrl+Z");
        QCOMPARE(&app.document().game(), &Puyo);
        app.press("Ctrl+Z");
        QCOMPARE(app.document().workbook().boards.size(), 1);
    }

    void everyPresetFitsASmallScreenInBothLanguages()
    {
        WindowDriver app;
        app.window().resize(1280, 720);
        app.onEveryDialog([](QWidget &question) { QTest::keyClick(&question, Qt::Key_Return); });
        for (const char *command :
             {"size-5x4", "size-7x6", "language-ja", "size-6x5", "game-puyo", "language-en"}) {
            app.run(command);
            app.settle();
            QCOMPARE(app.window().size(), QSize(1280, 720));
            for (const QAbstractScrollArea *area :
                 app.window().findChildren<QAbstractScrollArea *>())
                QVERIFY2(!area->verticalScrollBar()->isVisible()
                             && !area->horizontalScrollBar()->isVisible(),
                         command);
            for (const QWidget *overflow :
                 app.window().findChildren<QWidget *>("qt_toolbar_ext_button"))
                QVERIFY2(!overflow->isVisible(), command);
            QVERIFY2(app.grid("count").rectOf({}).width() >= 20, command);
        }
    }
};

COMBOSHEET_SUITE(SheetTest)
#include "sheet_test.moc"
