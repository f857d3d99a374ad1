#include "core/engine/engine.h"
#include "core/lab/stats.h"
#include "tests/app/running.h"
#include "tests/support/lab_support.h"
#include "ui/panels/lab/histogram.h"
#include "ui/panels/lab/lab_dialog.h"
#include "ui/session/commands/commands.h"
#include "ui/views/main_window.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace combosheet;
using namespace combosheet::test;

class LabWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    LabDialog *m_dialog = nullptr;

    Document &document() { return m_window->session().document; }
    void trigger(const QString &id) { m_window->commands()[id]->trigger(); }
    void open(const QString &id)
    {
        trigger(id);
        m_dialog = static_cast<LabDialog *>(m_window->findChild<QDialog *>(id + "-dialog"));
        QVERIFY(m_dialog && m_dialog->isVisible());
    }
    template<typename Widget>
    Widget *field(const char *name)
    {
        return m_dialog->findChild<Widget *>(name);
    }
    QString message() { return field<QLabel>("message")->text(); }
    QString report() { return field<QPlainTextEdit>("report")->toPlainText(); }
    QString suite() { return field<QPlainTextEdit>("suite")->toPlainText(); }
    void runToTheEnd()
    {
        field<QPushButton>("start")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!m_dialog->isWorking(), 300'000);
    }

private slots:
    void init()
    {
        m_window = std::make_unique<MainWindow>();
        m_window->show();
    }
    void cleanup() { m_window.reset(); }

    void aFoundBoardOpensOnAClickOrEnter()
    {
        for (const QString game : {"game-pad", "game-puyo"}) {
            trigger(game);
            const std::size_t tabs = document().workbook().boards.size();
            open("find");
            field<QLineEdit>("condition")->setText("chains == 3");
            field<QSpinBox>("count")->setValue(4);
            field<QSpinBox>("seconds")->setValue(200);
            runToTheEnd();
            auto *gallery = field<QListWidget>("gallery");
            QCOMPARE(gallery->count(), 4);

            QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {},
                              gallery->visualItemRect(gallery->item(1)).center());
            QVERIFY(m_dialog->isVisible() && gallery->item(1)->text().startsWith("✓"));
            m_dialog->close();
            QCOMPARE(document().board().name.left(7), "Found 2");
            QCOMPARE(resolve(document().setup()).chains(), 3);

            open("find");
            QCOMPARE(field<QListWidget>("gallery"), gallery);
            m_dialog->activateWindow();
            gallery->setFocus();
            QTRY_VERIFY(gallery->hasFocus());
            gallery->setCurrentRow(3);
            QTest::keyClick(gallery, Qt::Key_Return);
            QCOMPARE(document().board().name.left(7), "Found 4");
            QCOMPARE(document().workbook().boards.size(), tabs + 2);
            m_dialog->close();
            QVERIFY(!m_dialog->isWorking());
        }
    }

    void everyExampleFindsABoard()
    {
        for (const QString game : {"game-pad", "game-puyo"}) {
            trigger(game);
            open("find");
            field<QSpinBox>("count")->setValue(1);
            field<QSpinBox>("seconds")->setValue(200);
            auto *examples = field<QComboBox>("examples");
            for (int index = 0; index < examples->count(); ++index) {
                emit examples->activated(index);
                QTRY_VERIFY_WITH_TIMEOUT(!m_dialog->isWorking(), 300'000);
                QVERIFY2(message().startsWith("Found 1 of 1"), qPrintable(message()));
            }
            m_dialog->reject();
        }
    }

    void aFoundFieldKeepsThePassLimitThatItBeats()
    {
        trigger("game-puyo");
        open("find");
        QVERIFY(!field<QSpinBox>("passes")->isVisible());
        field<QComboBox>("grouping")->setCurrentText("sweep");
        QVERIFY(field<QSpinBox>("passes")->isVisible());
        field<QSpinBox>("passes")->setValue(1);
        field<QLineEdit>("condition")->setText("wrong");
        field<QSpinBox>("count")->setValue(1);
        field<QSpinBox>("seconds")->setValue(200);
        runToTheEnd();

        auto *gallery = field<QListWidget>("gallery");
        QCOMPARE(gallery->count(), 1);
        emit gallery->activated(gallery->model()->index(0, 0));
        QCOMPARE(document().setup().methods.passes, 1);
        QVERIFY(groupsWrongly(document().setup()));
    }

    void aBadConditionNamesItsColumn()
    {
        open("find");
        field<QLineEdit>("condition")->setText("combos >= banana");
        runToTheEnd();
        QVERIFY2(message().contains("olumn 11"), qPrintable(message()));
    }

    void cancelAndCloseStopTheWork()
    {
        open("find");
        field<QLineEdit>("condition")->setText("combos >= 99");
        field<QSpinBox>("seconds")->setValue(3600);
        field<QPushButton>("start")->click();
        const auto buttons = m_dialog->findChildren<QPushButton *>();
        QPushButton *cancel = *std::ranges::find(buttons, "Cancel", &QPushButton::text);
        QTRY_VERIFY(cancel->isVisible());
        cancel->click();
        QVERIFY(!m_dialog->isWorking());
        QCOMPARE(message(), "Cancelled.");

        field<QPushButton>("start")->click();
        QVERIFY(m_dialog->isWorking());
        m_dialog->close();
        QVERIFY(!m_dialog->isWorking());
    }

    void statisticsShowWhatTheEngineMeasures()
    {
        open("stats");
        field<QSpinBox>("boards")->setValue(3000);
        StatsRequest request{.setup = Setup::defaults(Pad), .boards = 3000};
        request.setup.seed = document().setup().seed;
        const auto expect = [&](int measure, double share) {
            field<QComboBox>("measure")->setCurrentIndex(measure);
            runToTheEnd();
            QVERIFY(share > 0);
            QVERIFY2(message().contains(percentText(100 * share)), qPrintable(message()));
        };
        expect(0, gatherStats(request).comboRate());

        request.isDealt = true;
        request.setup.methods.deal = "once";
        expect(2, gatherStats(request).comboRate());

        request.isDealt = false;
        request.checksGrouping = true;
        request.setup.methods.grouping = "sweep";
        request.setup.methods.passes = 1;
        field<QComboBox>("grouping")->setCurrentText("sweep");
        field<QSpinBox>("passes")->setValue(1);
        expect(1, gatherStats(request).wrongRate());
    }

    void aFailingBoardOpensWithBothAnswers()
    {
        if (!hasTool("echo"))
            QSKIP("There is no echo program to check.");
        trigger("skyfall-on");
        open("check");
        field<QLineEdit>("command")->setText("echo 0");
        runToTheEnd();
        QVERIFY(!document().isModified());
        field<QPushButton>("add-board")->click();
        const NamedBoard board = document().board();
        QCOMPARE(board.name, "Failing board");
        QCOMPARE(board.setup.rules.skyfall, Skyfall::Off);
        QVERIFY2(board.notes.contains("Expected: 1\nActual: 0"), qPrintable(board.notes));
        QVERIFY(board.notes.contains("It failed on your board “"));
        QVERIFY(report().contains("Expected: 1\nActual: 0"));
        QVERIFY(suite().contains(document().workbook().boards.front().name + ": differs"));
        QTRY_COMPARE(
            std::ranges::max(m_window->session().display.snapshot()->sheet()[&CountLayer].values()),
            1);

        init();
        open("check");
        QCOMPARE(field<QLineEdit>("command")->text(), "echo 0");
    }

    void aJudgeFillsInTheFieldsWhichMayThenBeChanged()
    {
        if (!hasTool("cat"))
            QSKIP("There is no cat program to check.");
        open("check");
        QVERIFY(!field<QLineEdit>("header")->isVisible());
        field<QComboBox>("judge")->setCurrentText("USACO Mooyo Mooyo");
        field<QPushButton>("more")->click();
        QVERIFY(field<QLineEdit>("header")->isVisible());
        QCOMPARE(field<QLineEdit>("header")->text(), "{rows} {min}");
        field<QLineEdit>("header")->setText("{cols} wide");
        field<QLineEdit>("command")->setText("cat mooyomooyo.in");
        runToTheEnd();
        QVERIFY2(report().contains("\n  10 wide\n  0000000000\n"), qPrintable(report()));
        QVERIFY(suite().contains("another game"));

        field<QComboBox>("judge")->setCurrentIndex(0);
        QCOMPARE(field<QLineEdit>("header")->text(), QString());
        field<QLineEdit>("command")->setText("cat mooyomooyo.in");
        runToTheEnd();
        QVERIFY2(message().contains("every board"), qPrintable(message()));
        QVERIFY(!field<QPushButton>("add-board")->isVisible());
    }

    void aLikelyCauseIsTakenUpAtAClick()
    {
        if (!hasTool("sed"))
            QSKIP("There is no sed program to check.");
        open("check");
        field<QComboBox>("question")->setCurrentText("The final board");
        field<QCheckBox>("own")->setChecked(false);
        field<QLineEdit>("command")->setText("sed /[[:blank:]]/d");
        runToTheEnd();
        QVERIFY2(report().contains("Try: --input packed-digits"), qPrintable(report()));
        field<QPushButton>("remedy")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!m_dialog->isWorking(), 300'000);
        QCOMPARE(field<QComboBox>("spelling")->currentText(), "Digits with no spaces");
        QVERIFY2(report().contains("Cells that differ"), qPrintable(report()));
        QVERIFY(!field<QPushButton>("remedy")->isVisible());
    }

    void aMissingProgramAddsNoTab()
    {
        open("check");
        field<QLineEdit>("command")->setText("\"./no such program\" 1");
        runToTheEnd();
        QVERIFY2(message().contains("Cannot start “./no such program”"), qPrintable(message()));
        QVERIFY(!document().isModified());
    }
};

COMBOSHEET_SUITE(LabWindowTest)
#include "lab_window_test.moc"
