#include "core/code/examples/skeleton.h"
#include "tests/code/examples.h"
#include "tests/games/additions.h"
#include "tests/support/lab_support.h"

using namespace combosheet;
using namespace combosheet::test;

class SkeletonTest : public QObject
{
    Q_OBJECT

    /// Types this into the first empty procedure.
    static SourceFile withFirstBody(SourceFile file, const QString &body)
    {
        static const QRegularExpression emptyBody("\n    (pass)?\n");
        QString text = toQString(file.text);
        const QRegularExpressionMatch match = emptyBody.match(text);
        file.text =
            text.replace(match.capturedStart() + 1, match.capturedLength() - 2, body).toStdString();
        return file;
    }

private slots:
    void initTestCase_data() { addLanguageRows(); }
    void init() { skipMissingLanguage(); }

    void itWritesNoPhaseUntilOneIsTyped()
    {
        const CodeLanguage &language = languageUnderTest();
        const QString body = language.key == "vba" ? "    x = 1" : "    print(1)";
        for (const Game *game : {&Pad, &Puyo, &Match3, &Diagonals, &Squares, bendsGame()}) {
            SourceFile file = skeletonOf(game->defaultRules, language);
            std::vector<std::string_view> procedures{WaveStart};
            for (const Phase *phase : replaceablePhases(*game))
                procedures.push_back(phase->key);

            const auto empty = programIn(file, game->defaultRules);
            for (const std::string_view procedure : procedures) {
                QVERIFY2(!empty->has(procedure), procedure.data());
                file = withFirstBody(file, body);
            }
            const auto filled = programIn(file, game->defaultRules);
            for (const std::string_view procedure : procedures)
                QVERIFY2(filled->has(procedure), procedure.data());
        }
    }

    void aTypedPhaseRunsAtTheAddressesGiven()
    {
        const CodeLanguage &language = languageUnderTest();
        const Setup setup = padSetup("RRRB/BGLD");
        const SourceFile skeleton = skeletonOf(setup.rules, language);
        QVERIFY(toQString(skeleton.text).contains("D12:G13"));
        const QString body = language.key == "vba"
                                 ? "    Range(\"D12:F12\") = Cells(9, 4) * %1"
                                 : "    horizontal[0][:3] = [board[0][0] * %1] * 3";
        for (const int factor : {10, 100}) {
            const auto program = programIn(withFirstBody(skeleton, body.arg(factor)), setup.rules);
            QCOMPARE(playWith(program, setup, 1).faults.empty(), factor == 10);
        }
    }

    void theFirstPhaseIsInSight()
    {
        const CodeLanguage &language = languageUnderTest();
        for (const Game *game : games()) {
            const QStringList lines =
                toQString(skeletonOf(game->defaultRules, language).text).split('\n');
            const QString head = toQString(wavePhasesOf(*game).front()->key) + '(';
            QCOMPARE(lines.first(19).filter(head, Qt::CaseInsensitive).size(), 1);
            for (const QString &line : lines)
                QVERIFY2(line.size() <= 70, qPrintable(line));
        }
    }

    // Excel imports a module in the system's code page, whichever that is.
    void inEnglishItIsAscii()
    {
        const CodeLanguage &language = languageUnderTest();
        for (const Game *game : games()) {
            const QString text = toQString(skeletonOf(game->defaultRules, language).text);
            QCOMPARE(QRegularExpression(".*[^\\x00-\\x7f].*").match(text).captured(), "");
        }
    }
};

COMBOSHEET_SUITE(SkeletonTest)
#include "skeleton_test.moc"
