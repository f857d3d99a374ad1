#include "core/engine/engine.h"
#include "core/teaching/practice_board.h"
#include "core/teaching/prediction.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "ui/drawing/pictures/worksheet.h"

#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class ExerciseTest : public QObject
{
    Q_OBJECT

private slots:
    void groupsMayBeNumberedInAnyWay()
    {
        const auto run = std::make_shared<const Run>(puyoSetup("RRB..."));
        const Prediction prediction(run, *run->find(&Group, 1));
        Grid<int> answer = prediction.blankAnswer();
        answer[{12, 0}] = answer[{12, 1}] = answer[{12, 2}] = 7;
        QCOMPARE(prediction.check(answer).wrongCells.size(), 3);
        answer[{12, 2}] = 5;
        QVERIFY(prediction.check(answer).wrongCells.empty());
    }

    void practiceBoardsHaveSomethingToFind()
    {
        for (const Game *game : games()) {
            for (Seed seed = 1; seed <= 20; ++seed)
                QVERIFY(resolve(practiceSetup(Setup::defaults(*game), seed), 1).combos() >= 2);
            const QByteArray pdf = worksheetPdf({Setup::defaults(*game), 3},
                                                WorksheetPlan::Part::Both, Progress::unwatched());
            QCOMPARE(pdf.count("/Type /Page\n"), 4);
        }
    }
};

COMBOSHEET_SUITE(ExerciseTest)
#include "exercise_test.moc"
