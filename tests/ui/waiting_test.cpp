#include "core/document/json_document.h"
#include "core/io/safe_save.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"

#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QSemaphore>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// Long work leaves the window alive, and cancelling it leaves nothing half true.
class WaitingTest : public QObject
{
    Q_OBJECT

    /// Millions of steps.
    static Setup longSetup()
    {
        Setup setup = Setup::typed(Puyo, Board({30, 30}, Orb::Red));
        setup.rules.colors = 2;
        setup.rules.skyfall = Skyfall::Random;
        return setup;
    }

    static void cancelTheSearchForHits(WindowDriver &app)
    {
        app.document().reset({{{.name = "Long", .setup = longSetup()}}});
        app.settle();
        app.document().editBoard("Break", [](NamedBoard &board) {
            board.breakpoints = {{Address{&GroupLayer, {29, 0}}}};
        });
        QVERIFY(app.session().playhead.breakpointJob().isRunning());
        app.session().playhead.breakpointJob().cancel();
    }

private slots:
    void droppedWorkIsNotWaitedForUntilTheEnd()
    {
        QSemaphore gate;
        std::atomic<int> ended = 0;
        int delivered = 0;
        const auto stubborn = [&](Progress &) {
            ended += gate.tryAcquire(1, 10'000);
            return 1;
        };
        const auto deliver = [&](int value) { delivered += value; };
        auto job = std::make_unique<Job>();
        job->start(stubborn, deliver);
        job->start(stubborn, deliver);
        job->cancel();
        job->start(stubborn, deliver);
        job.reset();
        gate.release(3);
        Job::joinAbandoned();
        QCoreApplication::processEvents();
        QCOMPARE(ended.load(), 3);
        QCOMPARE(delivered, 0);
    }

    void continueStopsAtBreakpointsAfterACancelledSearch()
    {
        WindowDriver app;
        cancelTheSearchForHits(app);
        app.press("F5");
        QCOMPARE(app.cursor().segment().wave, 1);
        QVERIFY(!app.session().playhead.hits().empty());
        QCOMPARE(app.cursor().number(), app.session().playhead.hits().front());
    }

    void playStopsAtBreakpointsAfterACancelledSearch()
    {
        WindowDriver app;
        cancelTheSearchForHits(app);
        Playhead &playhead = app.session().playhead;
        playhead.setStride(Level::Wave);
        app.press("Ctrl+P");
        QVERIFY(!playhead.hits().empty());
        QTRY_VERIFY(!playhead.isPlaying());
        QCOMPARE(app.cursor().number(), playhead.hits().front());
    }

    void whyNamesTheCellWhoseSearchWasCancelled()
    {
        WindowDriver app;
        app.press("F4");
        auto &list = app.find<QListWidget>("history");
        const QLabel &heading = *list.parent()->findChild<QLabel *>();
        QTRY_VERIFY(heading.text().contains("D9"));
        app.document().reset({{{.name = "Long", .setup = longSetup()}}});
        app.settle();
        app.session().selector.select(Selection::of({&BoardLayer, {1, 1}}));
        QTRY_VERIFY(list.parent()->findChild<QProgressBar *>()->isVisible());
        clickButton(*list.parentWidget(), "Cancel");
        QVERIFY2(heading.text().contains("E10"), qPrintable(heading.text()));
        clickButton(*list.parentWidget(), "Search again");
        QTRY_VERIFY_WITH_TIMEOUT(list.count() > 0, 120'000);
    }

    void aLessonIsReadInTheBackground()
    {
        WindowDriver app;
        QByteArray json = writeDocument({{{.name = "Long", .setup = longSetup()}}});
        json.insert(1, R"("lesson": {"title": "Long", "pages": [
            {"text": "Late.", "at": {"phase": "Count", "condition": "wave > 1"}}]},)");
        saveFile(app.path("long.json"), json);
        app.session().lessonFiles.start(app.path("long.json"));
        QVERIFY2(!app.session().lessons.lesson() && app.text("notice").isEmpty(),
                 qPrintable(app.text("notice")));
        app.settle();
        QCOMPARE(app.text("lesson-text"), "Late.");
    }

    void aPageDoesNotWaitForItsRun()
    {
        WindowDriver app;
        Setup setup = longSetup();
        setup.methods.passes = 30;
        const Lesson lesson{.workbook = {{{.name = "Long", .setup = setup}}},
                            .pages = {{.step = 5000}, {.step = 9000}}};
        Playhead &playhead = app.session().lessonWorkspace.playhead;
        app.session().lessons.start(lesson, "long.json");
        QVERIFY(!playhead.isReady());
        playhead.runJob().cancel();
        app.settle();
        app.click("lesson-next");
        QCOMPARE(playhead.cursor().number(), 9000);
    }
};

COMBOSHEET_SUITE(WaitingTest)
#include "waiting_test.moc"
