#include "core/engine/phase.h"
#include "core/io/text_width.h"
#include "core/io/tr.h"
#include "core/teaching/lesson.h"
#include "tests/app/running.h"
#include "tests/support/lab_support.h"
#include "ui/drawing/theme/language.h"
#include "ui/session/lessons/courses.h"

using namespace combosheet;
using namespace combosheet::test;

class JapaneseTest : public QObject
{
    Q_OBJECT

    /// In half-width characters. A level of indentation takes two.
    static int widthOf(const Line &line)
    {
        int width = 2 * line.indent;
        for (const QChar character : toQString(line.code()))
            width += character.unicode() >= 0x3000 ? 2 : 1;
        return width;
    }

private slots:
    void init() { installLanguage(Language::Japanese); }
    void cleanup()
    {
        installLanguage(Language::English);
        qunsetenv("LANGUAGE");
    }

    void theEngineAndTheQtCodeBothSpeakIt()
    {
        QCOMPARE(toQString(Text::tr("Wave %1 begins, with blank layers.")(2)),
                 "ウェーブ 2 を、空のレイヤーで始めます。");
        QCOMPARE(Tr::tr("&File"), "ファイル(&F)");
        installLanguage(Language::English);
        QCOMPARE(Tr::tr("&File"), "&File");
    }

    void everyLineOfPseudocodeIsTranslatedAndShort()
    {
        for (const Game *game : games()) {
            Setup setup = Setup::defaults(*game);
            setup.rules.skyfall = Skyfall::Random;
            for (const Phase *phase : game->phases) {
                Script lines = scriptOf(phase, setup);
                for (const Method *method : methodsOf(phase, setup)) {
                    Setup other = setup;
                    other.methods = phase->choosing(*method, setup.methods);
                    std::ranges::copy(scriptOf(phase, other), std::back_inserter(lines));
                }
                for (const Line *line : lines) {
                    QVERIFY2(line->sentence() != line->sentence.english(), line->code.english());
                    QVERIFY2(widthOf(*line) <= 36, line->code.english());
                }
            }
        }
    }

    // Both languages show the same listing, so a comment in it could not be translated.
    void noListingOfAHintHasAComment()
    {
        const QRegularExpression comment("^([^\"#']|\"[^\"]+\")*(#|'|\"\"\"|\\bRem\\b)");
        int listings = 0;
        for (const Game *game : games()) {
            for (const QString &path : courseOf(*game)) {
                for (const LessonPage &page : readLessonFile(path).pages) {
                    for (const LessonHint &hint : page.question.value_or(LessonQuestion()).hints) {
                        listings += !hint.code.values().join("").isEmpty();
                        for (const QString &line : hint.code.values().join('\n').split('\n'))
                            QVERIFY2(!line.contains(comment), qPrintable(path + ' ' + line));
                    }
                }
            }
        }
        QVERIFY(listings > 100);
    }

    void aJapaneseWordGetsNoSpacesAroundIt()
    {
        const Text holds = Text::tr("%1 holds %2, but it should hold %3.");
        QCOMPARE(toQString(holds("D18", "空", 40)), "D18 は空ですが、正しくは 40 です。");
    }

    void aLineNeverBreaksInsideAWord()
    {
        QCOMPARE(partsToWrap("空のままのフェーズは、組み込みのものが 1 つずつ動きます。").join('|'),
                 "空のままの|フェーズは、|組み込みのものが |1 つずつ動きます。");
        QCOMPARE(partsToWrap("It reads D9.").join('|'), "It |reads |D9.");
    }

    void theStepsOfPuyoSpeakOfChains()
    {
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("no variable chooses the language on Windows");
        qputenv("LANGUAGE", "ja");
        const QString words =
            runComboSheet({"run", ".BG.../RRBG.O/RBGY.P/RBGYYO", "--rules", "puyo", "--trace", "-"})
                .output;
        QVERIFY(words.contains("2 連鎖目"));
        QVERIFY(!words.contains("ウェーブ") && !words.contains("コンボ"));
    }

    void theCommandLineFollowsTheSystemAndStillNamesOneLine()
    {
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("no variable chooses the language on Windows");
        qputenv("LANGUAGE", "ja");
        QVERIFY(runComboSheet({"--help"}).output.contains("使い方"));
        const QString errors = runComboSheet({"batch", "-"}, "\nRRR/BG?\nRRR/BG/RGB\n").errors;
        QVERIFY2(errors.contains("2 行目: セル F10") && errors.contains("3 行目: "),
                 qPrintable(errors));
        QVERIFY2(!errors.contains("1 行目"), qPrintable(errors));
    }
};

COMBOSHEET_SUITE(JapaneseTest)
#include "japanese_test.moc"
