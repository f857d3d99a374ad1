#include "core/code/python/python.h"
#include "tests/app/running.h"
#include "tests/code/recording_host.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace combosheet;
using namespace combosheet::test;

class PythonTest : public QObject
{
    Q_OBJECT

    using Lines = std::vector<std::string>;

    static Setup smallSetup() { return padSetup("RBG/LDH"); }
    static std::unique_ptr<Program> read(const std::string &text,
                                         std::chrono::seconds timeLimit = std::chrono::minutes(5))
    {
        return readPython({{"mine.py", text}}, smallSetup().rules, Progress::unwatched(),
                          timeLimit);
    }
    /// The body starts at line 3, and the function is followed by one that is always right.
    static std::string phase(const QString &body)
    {
        return "import copy, os, random, sys, time\ndef drop_combo(board):\n    "
               + QString(body).replace("\n", "\n    ").toStdString()
               + "\ndef compare():\n    print('fine')\n";
    }
    static void call(Program &program, Host &host, std::string_view name = "Drop_Combo",
                     Seed seed = 1)
    {
        program.start(seed, Progress::unwatched())->call(name, &BoardLayer, host);
    }
    static CodeError errorOf(const std::function<void()> &work)
    {
        try {
            work();
        } catch (const CodeError &error) {
            return error;
        }
        return {{}, "no error"};
    }
    static QString boardOf(const Host &host)
    {
        QStringList words;
        for (const Cell cell : readingOrder({3, 2})) {
            const CellValue value = host.peek({&BoardLayer, cell});
            if (const auto *number = std::get_if<double>(&value))
                words << QString::number(*number);
            else if (const auto *text = std::get_if<std::string>(&value))
                words << QString::fromStdString(*text);
            else
                words << (std::holds_alternative<bool>(value) ? "bool" : "blank");
        }
        return words.join(' ');
    }
    static bool stillWorks(Program &program)
    {
        RecordingHost host(smallSetup());
        call(program, host, "Compare");
        return host.output == Lines{"fine"};
    }

private slots:
    void initTestCase()
    {
        if (!isPythonInstalled())
            QSKIP("There is no python3.");
    }

    void findsThePhasesThatAreWritten()
    {
        const auto program = read("from os.path import join as compare\n"
                                  "def COMBO_wide(horizontal, board, extra=1): return 1\n"
                                  "def combo_height(board):\n    'To do'\n    pass\n    ...\n"
                                  "def count(board, r, c): return 1\n"
                                  "def wave_start(): return 1\n"
                                  "drop_combo = 3\n");
        QVERIFY(program->has("Combo_Wide") && program->has("Wave_Start"));
        for (const char *name : {"Compare", "Combo_Height", "Count", "Drop_Combo", "Color_First"})
            QVERIFY2(!program->has(name), name);
        const QString note = QString::fromStdString(program->noteOn("Count"));
        QVERIFY(note.contains("r, c") && note.contains("merged") && note.contains("min_group"));
        QVERIFY(program->noteOn("Combo_Wide").empty() && program->noteOn("Compare").empty());
    }

    void refusesAFileThatCannotBeImported()
    {
        for (const char *text : {"a = 1\ndef f(:\n", "a = 1\nb = a / 0\n", "a = 1\ninput()\n",
                                 "import sys\nsys.exit()\n", "a = 1\nimport no_such_module\n"})
            QCOMPARE(errorOf([&] { read(text); }).place.line, 2);
        QVERIFY(errorOf([] { read("while True: pass\n"); }).isLimit);
    }

    void saysHowToGetPython()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        const QTemporaryDir empty;
        qputenv("PATH", empty.path().toLocal8Bit());
        QVERIFY_THROWS_EXCEPTION(Error, read(""));
    }

    void layersAreRealLists_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("board");
        const auto row = [](const char *body, const char *board) {
            QTest::newRow(QByteArray(body).replace('\n', "; ")) << body << board;
        };
        row("board[0], board[1] = board[1], board[0]\nboard[0][0] = 9", "9 5 6 1 2 3");
        row("board[0] = [7] * 3\nboard[0][-1] = 8", "7 7 8 4 5 6");
        row("board[:] = [row[::-1] for row in board]", "3 2 1 6 5 4");
        row("board[1].sort(reverse=True)", "1 2 3 6 5 4");
        row("board[0].pop()\nboard[0].insert(0, 0)", "0 1 2 4 5 6");
        row("other = copy.deepcopy(board)\nother[0][0] = 9", "1 2 3 4 5 6");
        row("return list(zip(*zip(*board[::-1])))", "4 5 6 1 2 3");
        row("board[0][:] = (board[1] * 2 + board[0])[4:7]", "5 6 1 4 5 6");
        row("assert isinstance(board[0], list) and type(board[0][0]) is int", "1 2 3 4 5 6");
        row("board[0][0] = 9\nreturn 3", "9 2 3 4 5 6");
        row("return [(0, 0), (0, 1), (0, 2)]", "1 2 3 4 5 6");
        row("return [[None, True, 0.5], ['火', 10**400, [1]]]", "blank bool 0.5 火 1.000e+400 [1]");
        row("board[0][:] = float('nan'), 2**70, '\\n'\nboard[0][2] = board[1]",
            "nan 1.18059e+21 [4, 5, 6] 4 5 6");
        row("sys.stdout.close()\nos.write(1, b'[')\nos.closerange(0, 3)\nprint('\\ud800')",
            "1 2 3 4 5 6");
        row("def down(n): return n and 1 + down(n - 1)\nboard[0][0] = down(900)", "900 2 3 4 5 6");
    }
    void layersAreRealLists()
    {
        QFETCH(QString, body);
        QFETCH(QString, board);
        for (const bool records : {true, false}) {
            const auto program = read(phase(body));
            RecordingHost host(smallSetup());
            host.records = records;
            call(*program, host);
            QCOMPARE(boardOf(host), board);
        }
    }

    void recordsEachLine()
    {
        const auto program = read("def twice(n):\n"
                                  "    return 2 * n\n"
                                  "def drop_combo(board):\n"
                                  "    seen = []\n"
                                  "    seen.append(board[1][-1])\n"
                                  "    board[0][0] = twice(4)\n"
                                  "    return board\n");
        RecordingHost host(smallSetup());
        call(*program, host);
        // Line 6 goes on after its call, and then writes.
        QCOMPARE(host.lines, (std::vector{4, 5, 6, 2, 6, 7}));
        QCOMPARE(host.depths, (std::vector{0, 0, 0, 1, 0, 0}));
        QVERIFY((host.reads == std::vector<Address>{{&BoardLayer, {1, 2}}}));
        const std::map<std::string, std::string> variables{
            {"n", "4"}, {"seen", "[6]"}, {"wrapped index", "board[1][-1]"}};
        QCOMPARE(host.variables, variables);

        RecordingHost counter(smallSetup());
        counter.records = false;
        call(*program, counter);
        QCOMPARE(counter.steps, 5);
        QVERIFY(counter.lines.empty() && counter.reads.empty() && counter.variables.empty());
    }

    void eachStartIsFresh()
    {
        const auto program = read("import random\nprint('imported')\ncalls = []\n"
                                  "def drop_combo():\n    calls.append(1)\n"
                                  "    print(len(calls), end='')\n"
                                  "def compare(): print(random.random())\n");
        for (int board = 0; board < 2; ++board) {
            RecordingHost host(smallSetup());
            const auto execution = program->start(1, Progress::unwatched());
            execution->call("Drop_Combo", nullptr, host);
            execution->call("Drop_Combo", nullptr, host);
            QCOMPARE(host.output, (Lines{"imported", "1", "2"}));
        }
        RecordingHost host(smallSetup());
        for (const Seed seed : {7U, 7U, 4294967295U})
            call(*program, host, "Compare", seed);
        QVERIFY(host.output[1] == host.output[3] && host.output[1] != host.output[5]);
    }

    void importsItsNeighboursButNotInPlaceOfPythonsOwn()
    {
        const QTemporaryDir folder;
        for (const QString name : {"random", "json", "beside"}) {
            QFile file(folder.filePath(name + ".py"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(name == "beside" ? "seen = []\n" : "raise ValueError()\n");
        }
        const auto restore = qScopeGuard([old = QDir::currentPath()] { QDir::setCurrent(old); });
        QDir::setCurrent(folder.path());
        const auto program = readPython(
            {{"main.py", "import beside, tools\ndef drop_combo():\n    beside.seen.append(1)\n"
                         "    print(beside.seen)\n    tools.fail()\n"},
             {"tools.py", "def fail():\n    return [][0]\n"}},
            smallSetup().rules, Progress::unwatched());
        RecordingHost host(smallSetup());
        for (int board = 0; board < 2; ++board)
            QVERIFY((errorOf([&] { call(*program, host); }).place == SourcePlace{1, 2}));
        QCOMPARE(host.output, (Lines{"[1]", "[1]"}));
    }

    void explainsBadSyntax_data()
    {
        QTest::addColumn<QString>("hint");
        QTest::newRow("x = 1 +") << "cannot read this line";
        QTest::newRow("x = 1\n  y = 2") << "same number of spaces";
        QTest::newRow("if board:") << "must be indented";
        QTest::newRow("x = （1）") << "full-width";
        QTest::newRow("if board and board[0] = 1: pass") << "Write `==` to compare";
        QTest::newRow("if len(board) = 1 and board = 2: pass") << "Write `==` to compare";
        QTest::newRow("if (board and\n  len(board) = 2):\n  pass") << "Write `==` to compare";
        QTest::newRow("For row in board: pass") << "Write `for` in small letters, not `For`";
        QTest::newRow("If board[0][0] = 1: pass") << "Write `if` in small letters";
        QTest::newRow("if board && board: pass") << "Write `and` instead";
        QTest::newRow("if board:\n    x = 1\n    elif board:\n        x = 2")
            << "Each `elif` must be indented";
        QTest::newRow("if board\n  pass") << "must end in a colon";
    }
    void explainsBadSyntax()
    {
        QFETCH(QString, hint);
        const QString message = errorOf([&] { read(phase(QTest::currentDataTag())); }).what();
        QVERIFY2(message.contains(hint), qPrintable(message));
    }

    void failsAtALine_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("isLimit");
        const auto row = [](const char *body, const char *words, bool isLimit = false) {
            QTest::newRow(words) << body << words << isLimit;
        };
        row("helper()\ndef helper(): pass", "The `def` of `helper` is indented");
        row("board[0][3]", "IndexError: list index out of range. In `board[0][3]` the index is 3. "
                           "But `board[0]` has 3 items");
        row("board[0].push(1)", "'list' object has no attribute 'push'");
        row("return [[1, 2, 3]]", "number of rows is 1");
        row("board[1].append(0)", "row [1] has the length 4");
        row("board[1] = 0", "row [1] is not a list");
        row("sys.exit(3)", "exit()");
        row("input('Colour?')", "input()");
        row("drop_combo(board)", "deep", true);
#ifdef Q_OS_LINUX
        row("big = [0] * 10**9", "MemoryError", true);
#endif
    }
    void failsAtALine()
    {
        QFETCH(QString, body);
        QFETCH(QString, words);
        QFETCH(bool, isLimit);
        const auto program = read(phase("board[0][0] = 9\n" + body));
        for (const bool records : {true, false}) {
            RecordingHost host(smallSetup());
            host.records = records;
            const CodeError error = errorOf([&] { call(*program, host); });
            QVERIFY2(QString(error.what()).contains(words), error.what());
            QCOMPARE(error.place.line, 4);
            QCOMPARE(error.isLimit, isLimit);
            QVERIFY(boardOf(host).startsWith('9') || (isLimit && !records));
        }
        QVERIFY(stillWorks(*program));
    }

    void exceptCannotCatchTheStepLimit()
    {
        const auto program = read(phase("while True:\n try:\n  while True: n = 1\n except: pass"));
        RecordingHost host(smallSetup());
        host.records = false;
        const CodeError error = errorOf([&] { call(*program, host); });
        QVERIFY(error.isLimit);
        QCOMPARE(error.place.line, 5);
        QVERIFY(stillWorks(*program));
    }

    void survivesTheEndOfPython()
    {
        const auto program = read(phase("board[0][0] = 9\nos._exit(0)"));
        RecordingHost host(smallSetup());
        QCOMPARE(errorOf([&] { call(*program, host); }).place.line, 4);
        QCOMPARE(host.lines, std::vector{3});
        QVERIFY(stillWorks(*program));
    }

    void endsCodeThatHangs()
    {
        const auto program = read(phase("time.sleep(9999)"), std::chrono::seconds(2));
        RecordingHost host(smallSetup());
        const CodeError error = errorOf([&] { call(*program, host); });
        QVERIFY(error.isLimit);
        QCOMPARE(error.place.line, 3);
    }

    void canBeCancelled()
    {
        struct CancellingHost : RecordingHost
        {
            void print(std::string_view) override { progress.cancel(); }
            Progress progress;
        } host;
        const auto program = read(phase("print()\ntime.sleep(9999)"));
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, program->start(1, host.progress)->call("Drop_Combo", nullptr, host));
        QVERIFY(stillWorks(*program));
    }

    void survivesAHostThatThrows()
    {
        const auto program = read(phase("while True: n = 1"));
        RecordingHost host(smallSetup());
        host.steps = Host::MaxPhaseSteps - 5;
        QCOMPARE(errorOf([&] { call(*program, host); }).what(), "too many steps");
        QVERIFY(stillWorks(*program));
    }

    void movesBetweenThreads()
    {
        QTest::failOnWarning(QRegularExpression("."));
        const auto program = read(phase("pass"));
        bool worked = false;
        const std::unique_ptr<QThread> thread(
            QThread::create([&] { worked = stillWorks(*program); }));
        thread->start();
        thread->wait();
        QVERIFY(worked && stillWorks(*program));
        QCoreApplication::processEvents();
    }
};

COMBOSHEET_SUITE(PythonTest)
#include "python_test.moc"
