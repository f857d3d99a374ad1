#include "core/engine/phase.h"
#include "core/io/tr.h"
#include "tests/app/running.h"
#include "tests/support/lab_support.h"
#include "ui/drawing/theme/language.h"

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
