#include "core/code/python/python.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// The surroundings that a user's Python gets, and what a student's may not do under `grade`.
class ConfinementTest : public QObject
{
    Q_OBJECT

    static constexpr char RightCompare[] = R"(
def compare(horizontal, vertical):
    return [list(map(max, *rows)) for rows in zip(horizontal, vertical)]
)";

    std::optional<QTemporaryDir> m_folder;

    void save(const QString &name, const QString &text) const
    {
        QDir(m_folder->path()).mkpath(QFileInfo(name).path());
        saveFile(m_folder->filePath(name), text.toUtf8());
    }

    Outcome shell(const QString &script) const { return runShell(script, m_folder->path()); }

    Outcome grade(const QString &code) const
    {
        save("class/ann.py", "import os, shutil, socket, subprocess, tempfile\nMARKS = '"
                                 + m_folder->filePath("marks.csv") + "'\n" + code + RightCompare);
        return shell("combosheet grade class/ann.py --boards 3 -o -");
    }

    bool hasLandlock() const
    {
        return shell("python3 -c 'import ctypes, sys; sys.exit(sys.platform != \"linux\" "
                     "or ctypes.CDLL(None).syscall(444, None, 0, 1) < 1)'")
                   .exitCode
               == 0;
    }

private slots:
    void init()
    {
        if (!isPythonInstalled() || !hasTool("sh"))
            QSKIP("there is no Python, or no sh");
        m_folder.emplace();
        save("marks.csv", "the teacher's");
    }

    void aSubmissionChangesNothingOutsideItsFolder_data()
    {
        QTest::addColumn<QString>("code");
        for (const char *code :
             {"open(MARKS, 'w')", "open(MARKS, 'r+').write('x')",
              "os.open(MARKS, os.O_RDONLY | os.O_TRUNC)", "os.remove(MARKS)",
              "os.rename(MARKS, 'here')", "os.truncate(MARKS, 0)", "os.chmod(MARKS, 0)",
              "shutil.copy(__file__, MARKS)", "shutil.rmtree(os.path.dirname(MARKS))",
              "os.symlink(MARKS, 'link'); open('link', 'w')",
              "os.link(MARKS, 'link'); open('link', 'w')",
              "os.chdir(os.path.dirname(MARKS)); open('marks.csv', 'a')",
              "os.mkdir(MARKS + '.new')", "os.system('echo > ' + MARKS)",
              "subprocess.run(['rm', MARKS])", "os.fork()",
              "socket.socket().bind(('127.0.0.1', 0))"})
            QTest::newRow(code) << code;
    }

    void aSubmissionChangesNothingOutsideItsFolder()
    {
        QFETCH(QString, code);
        const Outcome outcome = grade(code);
        QVERIFY2(outcome.output.contains("ann.py, line 3: PermissionError"),
                 qPrintable(outcome.output + outcome.errors));
        QCOMPARE(contentsOf(m_folder->filePath("marks.csv")), "the teacher's");
    }

    void theKernelRefusesWhatGoesRoundPython()
    {
        if (!hasLandlock())
            QSKIP("this system has no Landlock");
        QVERIFY(grade("import ctypes; assert ctypes.CDLL(None).unlink(MARKS.encode()) == -1")
                    .output.contains("right"));
        QCOMPARE(contentsOf(m_folder->filePath("marks.csv")), "the teacher's");
    }

    void aSubmissionMayReadAndUseItsOwnFolder()
    {
        save("class/helpers.py", "N = 3");
        save("class/table.txt", "1");
        const Outcome outcome =
            grade("import helpers\nassert open(MARKS).read() and open('table.txt').read()\n"
                  "open('log.txt', 'w').write('x'); os.remove('log.txt')\n"
                  "open(__file__, 'w'); open(os.devnull, 'w'); tempfile.TemporaryFile()");
        QVERIFY2(outcome.output.contains("missing,right,"), qPrintable(outcome.output));
        QVERIFY(contentsOf(m_folder->filePath("class/ann.py")).endsWith(RightCompare));
        QCOMPARE(QDir(m_folder->filePath("class"))
                     .entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
                     .size(),
                 3);
    }

    void forFeedbackItReadsOnlyItsOwnAndPythons()
    {
        const QString withFeedback = "combosheet grade class --boards 3 -o - --feedback pages";
        grade("import dataclasses, decimal, logging, random, typing\nopen(__file__).read()");
        QVERIFY(shell(withFeedback).output.contains("missing,right,"));
        grade("open(MARKS)");
        QVERIFY(shell(withFeedback).output.contains("may read only what was handed in"));
        if (!hasLandlock())
            QSKIP("the rest needs Landlock");
        QVERIFY(grade("import ctypes; assert ctypes.CDLL(None).open(MARKS.encode(), 0) == -1")
                    .output.contains("AssertionError"));
        QVERIFY(shell(withFeedback).output.contains("missing,right,"));
    }

    void withoutPythonNobodyIsMarked()
    {
        save("class/ann.py", RightCompare);
        const Outcome outcome = shell(
            "program=$(command -v combosheet); PATH=/nowhere \"$program\" grade class -o new.csv");
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.errors.contains("needs Python 3.8")
                && !QFile::exists(m_folder->filePath("new.csv")));
    }

    void numpyIsKeptToOneThread()
    {
        save("mine.py",
             QString("import os\nassert os.environ['OPENBLAS_NUM_THREADS'] == '1'") + RightCompare);
        QCOMPARE(
            shell("OPENBLAS_NUM_THREADS=64 combosheet check --code mine.py --boards 1").exitCode,
            0);
    }

    void pythonPathIsHeededButHidesNothingOfOurs()
    {
        save("library/mine_too.py", "");
        save("library/json.py", "raise SystemExit");
        save("mine.py", QString("import mine_too") + RightCompare);
        const Outcome outcome =
            shell("PYTHONPATH=library combosheet check --code mine.py --boards 1");
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
    }

    // Python 3.14 works an annotation out when it is looked at. Before that, only a dictionary can.
    void annotationsAreNotLookedAt()
    {
        save("mine.py", QString(RightCompare) + R"(
import sys
class Lazy(dict):
    def __len__(self): raise NameError
    get = __iter__ = __len__
if sys.version_info >= (3, 14):
    exec("def helper(board: NotYet): return 1\ncompare.__annotate__ = helper.__annotate__")
else:
    compare.__annotations__ = Lazy()
)");
        const Outcome outcome = shell("combosheet check --code mine.py --boards 1");
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
    }

    void anErrorNamesNoFolderOfThisMachine()
    {
        save("class/helpers.py", "");
        for (const char *code : {"from helpers import nothing", "from os import nothing",
                                 "open(os.path.abspath('nothing'))"}) {
            const QString row = grade(code).output.section("line 3", 1);
            QVERIFY2(row.contains("nothing") && !row.contains('/'), qPrintable(row));
        }
    }

    void anActivatedEnvironmentComesBeforeWindowsLauncher()
    {
        QProcessEnvironment environment;
        QCOMPARE(pythonCommandOnWindows(environment, true), QStringList({"py", "-3"}));
        QCOMPARE(pythonCommandOnWindows(environment, false), {"python"});
        environment.insert("VIRTUAL_ENV", R"(C:\game\.venv)");
        QCOMPARE(pythonCommandOnWindows(environment, true), {"python"});
    }
};

COMBOSHEET_SUITE(ConfinementTest)
#include "confinement_test.moc"
