#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/debugger/code_list.h"
#include "ui/panels/debugger/timeline.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace combosheet;
using namespace combosheet::test;

class DebuggerTest : public QObject
{
    Q_OBJECT

    static QString litLine(WindowDriver &app)
    {
        const auto &code = app.find<CodeList>("code");
        for (int row = 0; row < code.count(); ++row) {
            if (code.item(row)->data(CodeList::LitRole).toBool())
                return code.item(row)->text().trimmed();
        }
        return {};
    }

    static QStringList variables(WindowDriver &app)
    {
        return app.find("variables").accessibleDescription().split('\n');
    }

    static void show(WindowDriver &app, const Setup &setup)
    {
        app.document().reset({{{.name = "Test", .setup = setup}}});
        app.settle();
    }

private slots:
    void aConditionalBreakpointStopsTheRunAndThePanelsExplainIt()
    {
        WindowDriver app;
        app.onDialog([](QWidget &dialog) {
            dialog.findChild<QComboBox *>()->setCurrentText(
                "Count: number it; queue it at the back");
            auto *condition = dialog.findChild<QLineEdit *>("condition");
            condition->setText("count = = 2");
            clickButton(dialog, "OK");
            QVERIFY2(dialog.isVisible(), "a faulty condition must keep the dialog open");
            condition->setText("wave == 1 and count == 2 and neighbour == E11");
            clickButton(dialog, "OK");
        });
        app.press("Ctrl+B");
        app.press("F5");
        QCOMPARE(litLine(app), "number it; queue it at the back");
        QCOMPARE(app.text("sentence"), "E11 is light like E12 and has no number yet, so it joins "
                                       "group 2 (E35) and waits in the queue.");
        QVERIFY(variables(app).contains("queue, front first = E11"));
        QVERIFY(app.look("E35").has(CellLook::Written));
        const StepNumber hit = app.cursor().number();

        app.press("Ctrl+F11");
        QCOMPARE(litLine(app), "for unnumbered equal neighbours:");
        QCOMPARE(app.look("E35").face, CellLook::Face::Blank);
        QVERIFY(app.look("E11").has(CellLook::Read) && app.look("E29").has(CellLook::Read));
        QVERIFY(variables(app).contains("queue, front first ="));
        QVERIFY(variables(app).contains("cell = E12"));

        app.click("Combo_Delete");
        app.press("Shift+F5");
        QCOMPARE(app.cursor().number(), hit);
        app.find<QListWidget>("breakpoints").item(0)->setCheckState(Qt::Unchecked);
        app.press("Shift+F5");
        QCOMPARE(app.cursor().number(), 0);
    }

    void aClickInTheMarginSetsABreakpointAndPlayStopsThere()
    {
        WindowDriver app;
        auto &code = app.find<CodeList>("code");
        QTest::mouseClick(code.viewport(), Qt::LeftButton, {},
                          {8, code.visualItemRect(code.item(5)).center().y()});
        app.run("stride-phase");
        app.press("Ctrl+P");
        QCOMPARE(app.text("sentence"), "D18 to F18 are marked in Horizontal: 4 becomes 40.");
        QVERIFY(!app.session().playhead.isPlaying());
    }

    void aBreakpointGoesWithItsCell()
    {
        WindowDriver app;
        app.clickCell("I13");
        app.press("Shift+F9");
        app.answer("Resize");
        app.run("size-5x4");
        QVERIFY(app.document().board().breakpoints.empty());
        app.press("Ctrl+Z");
        QVERIFY(app.look("I13").has(CellLook::Watched));
    }

    void aCellListsTheStepsThatWroteIt()
    {
        WindowDriver app;
        app.click("Count");
        app.clickCell("E23");
        app.press("F4");
        auto &history = app.find<QListWidget>("history");
        QTRY_COMPARE(history.currentRow(), 1);
        QVERIFY(history.currentItem()->text().startsWith("4 → 40"));
        QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                          history.visualItemRect(history.item(1)).center());
        QCOMPARE(app.text("sentence"), "E22 to E24 are marked in Vertical: 4 becomes 40.");
    }

    void theTimelineIsDragged()
    {
        WindowDriver app;
        auto &timeline = static_cast<Timeline &>(app.find("timeline"));
        const Segment &drop = *app.cursor().run().find(Role::Drop, 2);
        QTest::mouseClick(&timeline, Qt::LeftButton, {},
                          {qRound(timeline.xOf((drop.begin + drop.end()) / 2)), 20});
        QCOMPARE(&app.cursor().segment(), &drop);
    }

    void aFlawedMethodRunsFaithfullyAndIsCaught()
    {
        WindowDriver app;
        show(app, padSetup(ArchBoard));
        app.click("Count");
        app.choose("code-method", "two-pass");
        QCOMPARE(app.cursor().number(), app.cursor().run().find(Role::Count, 1)->begin);
        QCOMPARE(app.text("code-method"), "Count, in two passes ▾");
        app.press("Space");
        QVERIFY(app.text("notice").startsWith("The `two-pass` method cut"));
        QVERIFY(app.look("D35").has(CellLook::Wrong) && !app.look("F35").has(CellLook::Wrong));
    }

    void theSweepGoesPassByPassUnderItsLimit()
    {
        WindowDriver app;
        show(app, puyoSetup("OOOORO/OORRRO/RRROOO"));
        app.choose("code-method", "Passes>3");
        app.press("F10");
        QVERIFY(variables(app).contains("Member = 1:1 2:1 3:1 4:1 5:1 6:1 7:1"));
        for (int pass = 0; pass < 3; ++pass)
            app.press("F10");
        QVERIFY(variables(app).contains("pass = 3"));
        QVERIFY(variables(app).contains("Member = 1:6 2:1"));
        app.press("Space");
        QVERIFY(app.look("D21").has(CellLook::Wrong));
    }

    void twoMethodsAreComparedOnOneBoard()
    {
        WindowDriver app;
        show(app, padSetup(ArchBoard));
        app.onDialog([](QWidget &dialog) {
            const QLabel *label = dialog.findChild<QLabel *>("verdict");
            const auto *table = dialog.findChild<QTreeWidget *>();
            QTRY_VERIFY(table->topLevelItemCount() > 0 && label->text() != "Working…");
            const QString verdict = label->text();
            clickButton(dialog, "Run to the end");
            int marked = 0;
            for (const GridView *view : dialog.findChildren<GridView *>())
                marked += view->model()
                              ->index(4, 0)
                              .data(LayerModel::LookRole)
                              .value<CellLook>()
                              .has(CellLook::Differs);
            dialog.close();
            QVERIFY(verdict.startsWith("Cells where the results differ: 7."));
            QCOMPARE(marked, 2);
            QCOMPARE(table->topLevelItemCount(), 5);
            QCOMPARE(table->topLevelItem(1)->text(1), "wrong: splits a group; groups: 2");
        });
        app.press("Ctrl+K");
    }

    void aLongRunCanBeCancelledAndTheBoardStillEdited()
    {
        WindowDriver app;
        Setup endless = Setup::typed(Puyo, Board({30, 30}, Orb::Red));
        endless.rules.colors = 2;
        endless.rules.skyfall = Skyfall::Random;
        endless.methods.passes = Methods::MaxPasses;
        app.document().reset({{{.name = "Long", .setup = endless}}});
        QVERIFY(!app.session().playhead.isReady());
        app.session().playhead.runJob().cancel();
        QCOMPARE(app.text("notice-action"), "Run again");
        QCOMPARE(app.look("D10").orb, Orb::Red);
        app.run("default-methods");
        QCOMPARE(app.cursor().run().result().ending, Ending::WaveLimit);
    }

    void aClickerDrivesThePresentationWhateverHasTheFocus()
    {
        WindowDriver app;
        app.press("F12");
        QWidget &presentation = app.find("presentation");
        QTest::keyClick(&presentation, Qt::Key_3);
        QTest::keyClick(&app.find("formula-bar"), Qt::Key_PageDown);
        QVERIFY(app.text("presentation-sentence").startsWith("Combo_Wide found 6 pieces"));
        QTest::keyClick(&presentation, Qt::Key_1);
        QTest::keyClick(&app.grid(), Qt::Key_PageUp);
        QCOMPARE(app.cursor().number(), app.cursor().segment().end() - 1);
        QTest::keyClick(&presentation, Qt::Key_Escape);
        QVERIFY(!presentation.isVisible());
    }
};

COMBOSHEET_SUITE(DebuggerTest)
#include "debugger_test.moc"
