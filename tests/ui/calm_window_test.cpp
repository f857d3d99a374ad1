#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/session/commands/commands.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QMenuBar>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

using namespace combosheet;
using namespace combosheet::test;

/// Little is in sight, and nothing is out of reach.
class CalmWindowTest : public QObject
{
    Q_OBJECT

    static QStringList tabsOf(const QTabBar &bar)
    {
        QStringList titles;
        for (int tab = 0; bar.isVisible() && tab < bar.count(); ++tab) {
            if (bar.isTabVisible(tab))
                titles << bar.tabText(tab);
        }
        return titles;
    }

    /// Each button, field, slider and tab. A grid's corner is part of the grid.
    static qsizetype controlsIn(QWidget &window)
    {
        qsizetype count = 0;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            if (!widget->isVisible() || widget->inherits("QTableCornerButton"))
                continue;
            if (const auto *tabs = qobject_cast<QTabBar *>(widget))
                count += tabsOf(*tabs).size();
            for (const char *kind :
                 {"QAbstractButton", "QLineEdit", "QComboBox", "QAbstractSlider"})
                count += widget->inherits(kind) ? 1 : 0;
        }
        return count;
    }

    /// A submenu counts as one if it is a list of choices or of files. Otherwise its entries count
    /// too.
    static int itemsIn(const QList<QAction *> &actions)
    {
        int count = 0;
        for (const QAction *action : actions) {
            if (!action->isVisible() || action->isSeparator())
                continue;
            const QMenu *menu = action->menu();
            const bool isList = !menu || action->objectName() == "copy-menu"
                                || action->objectName() == "recent-menu"
                                || std::ranges::all_of(menu->actions(), [](const QAction *entry) {
                                       return entry->isCheckable() || !entry->isVisible();
                                   });
            count += 1 + (isList ? 0 : itemsIn(menu->actions()));
        }
        return count;
    }

    static int menuItemsOf(WindowDriver &app)
    {
        int count = 0;
        for (const QAction *title : app.window().menuBar()->actions())
            count += title->isVisible() ? itemsIn(title->menu()->actions()) : 0;
        return count;
    }

    /// The id and the words of every entry that can be seen.
    static void collect(const QList<QAction *> &actions, QSet<QString> &found)
    {
        for (const QAction *action : actions) {
            if (!action->isVisible())
                continue;
            found << action->objectName() << action->text();
            if (QMenu *menu = action->menu()) {
                emit menu->aboutToShow();
                collect(menu->actions(), found);
            }
        }
    }

    static void collectContextMenu(QWidget &widget, QSet<QString> &found)
    {
        QTimer::singleShot(0, &widget, [&found] {
            if (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget())) {
                collect(menu->actions(), found);
                menu->close();
            }
        });
        const auto *area = qobject_cast<QAbstractScrollArea *>(&widget);
        QContextMenuEvent click(QContextMenuEvent::Mouse, {5, 5}, widget.mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(area ? area->viewport() : &widget, &click);
        QApplication::processEvents();
    }

    /// All that the mouse can get at in this view: by the menu bar, a button, or a right click.
    static void collectView(WindowDriver &app, QSet<QString> &found)
    {
        collect(app.window().menuBar()->actions(), found);
        for (QAbstractButton *button : app.window().findChildren<QAbstractButton *>()) {
            if (!button->isVisible())
                continue;
            found << button->objectName().remove("-button") << button->text();
            if (const auto *tool = qobject_cast<QToolButton *>(button))
                collect(tool->menu() ? QList{tool->menu()->menuAction()} : tool->actions(), found);
        }
        for (const char *name : {"grid-board", "board-tabs", "board-list", "editor"}) {
            if (auto *widget = app.window().findChild<QWidget *>(name);
                widget && widget->isVisible())
                collectContextMenu(*widget, found);
        }
    }

    static void collectFormats(WindowDriver &app, const QString &command, const QString &prefix,
                               QSet<QString> &found)
    {
        app.onDialog([&](QWidget &dialog) {
            const auto *formats = dialog.findChild<QComboBox *>("export-format");
            for (int index = 0; index < formats->count(); ++index)
                found << prefix + formats->itemData(index).toString();
            dialog.close();
        });
        app.run(command);
    }

    /// Every command of the release, by its id. "old=new" is one that has become another, and a few
    /// are given by their words.
    static QStringList commandsOfTheRelease()
    {
        return QString("new open recent-menu reload save save-as quit "
                       "export-txt export-csv export-tsv export-xlsx export-cpp export-python "
                       "export-vba export-pytest export-gtest export-node-test export-vba-tests "
                       "export-cases export-png export-svg export-pdf export-gif export-html "
                       "export-numbered export-json "
                       "undo redo cut copy paste paste-board copy-picture copy-panels copy-txt "
                       "copy-csv copy-tsv copy-cpp copy-python copy-vba copy-pytest copy-gtest "
                       "copy-node-test copy-vba-tests copy-cases copy-dawnglare copy-puyop "
                       "fill-down fill-right replace fill-menu fill-gaps mirror swap-colors clear "
                       "tool-select tool-paint tool-move remove-move "
                       "game-pad game-puyo size-5x4 size-6x5 size-7x6 size-6x13 rules as-published "
                       "default-methods skyfall-on skyfall-off skyfall-queue seed deal "
                       "board-add board-duplicate board-keep board-rename board-delete board-next "
                       "board-previous board-up board-down expect expect-edit find stats check "
                       "step-through step step-into step-over step-out group-next phase-next "
                       "wave-next continue run-to-cursor run-to-end "
                       "back back-into back-over back-out group-back phase-back wave-previous "
                       "continue-back restart play stride-cell stride-group stride-phase "
                       "stride-wave speed-0.1 speed-1 speed-30 "
                       "break-line break-cell break-add why compare "
                       "code-new-vba code-new-python code-open code-example code-check code-use "
                       "code-find code-watch code-save-as code-keep code-close "
                       "lessons lesson-open lesson-page lesson-board lesson-write lesson-edit "
                       "lesson-html lesson-handout predict worksheet grade "
                       "view-build view-step view-code view-learn view-orbs=view-numbers "
                       "view-numbers animate theme-light theme-dark theme-contrast language-system "
                       "language-en language-ja zoom-in zoom-out zoom-reset present "
                       "code-dock=Code inspector-dock=Variables reset-layout pane-next "
                       "pane-previous go-to manual keys about")
                   .split(' ')
               << "save-lesson=Make pages from the breakpoints and notes"
               // These were buttons and tabs of the panels.
               << "attack"
               << "notes"
               << "count-work"
               << "VBA"
               << "Count_Delete"
               << "until nothing changes"
               << "jammer";
    }

private slots:
    void stepOpensWithAtMostFortyControls()
    {
        WindowDriver app;
        app.window().resize(1280, 720);
        app.session().lessonFiles.suggestFirst(); // As a new user finds it.
        app.settle();
        const qsizetype controls = controlsIn(app.window());
        qInfo("Controls: %lld", controls);
        QVERIFY(controls > 30 && controls <= 40);
        QCOMPARE(app.find("timeline")
                     .parentWidget()
                     ->findChildren<QToolButton *>(QRegularExpression("-button$"))
                     .size(),
                 5);
    }

    void theMenuBarHasAtMostSeventyItemsInEveryView()
    {
        WindowDriver app;
        app.run("code-new-vba"); // That brings more.
        for (const char *view :
             {"view-step", "view-build", "view-code", "view-learn", "view-play"}) {
            app.run(view);
            const int items = menuItemsOf(app);
            qInfo("Menu items after %s: %d", view, items);
            QVERIFY(items > 20 && items <= 70);
        }
    }

    void everyCommandOfTheReleaseIsInAMenuOrAPanel()
    {
        WindowDriver app;
        QSet<QString> found;
        for (const char *command : {"game-puyo", "game-pad"}) {
            app.run(command);
            app.press("Space");
            collectView(app, found);
        }
        for (const ExportPurpose &purpose : exportPurposes())
            collectFormats(app, "export-" + purpose.key, "export-", found);
        app.document().editSetup("Move", [](Setup &setup) { setup.move = {{0, 0}, {0, 1}}; });
        for (const char *command : {"view-build", "code-new-vba", "lesson-write", "view-learn"}) {
            app.run(command);
            collectView(app, found);
        }
        app.session().lessonFiles.start(builtInLessons().first());
        app.settle();
        collectView(app, found);
        collectFormats(app, "lesson-export", "lesson-", found);

        QStringList lost = commandsOfTheRelease();
        lost.removeIf(
            [&](const QString &command) { return found.contains(command.section('=', -1)); });
        QCOMPARE(lost, {});
    }

    void everyViewFitsAt1280x720InBothLanguages()
    {
        for (const QString language : {"language-en", "language-ja"}) {
            WindowDriver app;
            app.window().resize(1280, 720);
            app.run(language);
            app.run("phase-next");
            for (const QString command :
                 {"break-line", "why", "notes", "run-to-end", "show-scoring", "game-puyo",
                  "run-to-end", "view-build", "expect", "view-code", "code-new-vba", "code-replace",
                  "lesson-write", "view-learn", "view-play"}) {
                app.run(command);
                expectNothingClipped(app, language + ' ' + command);
            }
        }
    }

    void theHeadingOfEveryMethodFits()
    {
        for (const QString language : {"language-en", "language-ja"}) {
            WindowDriver app;
            app.window().resize(1280, 720);
            app.run(language);
            app.run("deal");
            for (const Phase *phase : phasesOf(app.document().setup())) {
                for (const Method *method : methodsOf(phase, app.document().setup())) {
                    app.document().editSetup("Method", [&](Setup &setup) {
                        setup.methods = phase->choosing(*method, setup.methods);
                    });
                    app.settle();
                    app.session().playhead.seek(
                        app.cursor().run().find(phase, phase->isOfWave() ? 1 : 0)->begin + 1);
                    app.settle();
                    expectNothingClipped(app, language + ' ' + toQString(method->key));
                }
            }
        }
    }

    void theKeysOfAPanelsMenuWorkWithoutOpeningIt()
    {
        WindowDriver app;
        app.document().reset({{{.name = "A", .setup = padSetup("RBG")}}});
        app.press("Ctrl+M");
        QCOMPARE(app.board(), "GBR");
        app.press("Ctrl+1");
        app.press("Ctrl+M");
        QCOMPARE(app.board(), "GBR"); // Not behind a lesson.
    }

    void panelsAppearWhenAskedForOrWhenTheyHaveSomething()
    {
        WindowDriver app;
        const auto tabs = [&] { return tabsOf(app.find<QTabBar>("inspector-tabs")).join(','); };
        const auto countsWork = [&] {
            return app.find("variables").accessibleDescription().contains("cells read");
        };
        app.click("Combo_Delete");
        QCOMPARE(tabs(), "");
        QVERIFY(!countsWork() && app.find("score-items").height() == 0
                && !app.find("continue-button").isVisible());

        app.press("Shift+F9");
        QCOMPARE(tabs(), "Variables,Breakpoints");
        QVERIFY(app.find("continue-button").isVisible());
        app.press("Shift+F9");
        app.press("F4");
        QCOMPARE(tabs(), "Variables,Why?");
        app.click("inspector-close");
        app.run("notes");
        app.type("x");
        QCOMPARE(tabs(), "Variables,Notes");
        app.press("Backspace");
        QVERIFY(app.find("notes").hasFocus());

        app.run("count-work");
        app.run("show-scoring");
        QVERIFY(countsWork() && app.find("score-items").height() > 0);
    }

    void nothingIsTintedUntilSomeoneSelects()
    {
        WindowDriver app;
        const auto firstCellIsPlain = [&](const char *layer) {
            const QImage image = app.grid(layer).viewport()->grab().toImage();
            return image.pixel(2, 2)
                   == image.pixel(app.grid(layer).rectOf({0, 1}).topLeft() + QPoint(2, 2));
        };
        app.press("Space");
        app.press("Ctrl+4");
        QVERIFY(!firstCellIsPlain("board")); // Here it shows where typing will go.
        app.press("Ctrl+3");
        QVERIFY(firstCellIsPlain("board") && firstCellIsPlain("count"));
        app.clickCell("D9");
        QVERIFY(!firstCellIsPlain("board") && !firstCellIsPlain("count"));
    }
};

COMBOSHEET_SUITE(CalmWindowTest)
#include "calm_window_test.moc"
