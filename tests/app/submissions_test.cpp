#include "core/io/code_pages.h"
#include "tests/app/grader.h"
#include "tests/support/sample_class.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

using namespace combosheet;
using namespace combosheet::test;

/// How `grade` finds each student's code, in folders and in zips.
class SubmissionsTest : public QObject, private Grader
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aStudentsFilesStartInTheRightPlace_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("note");
        const QByteArray drop = "def drop_combo(board):\n    board[0][0] = 0\n";
        QTest::newRow("the one that no other imports")
            << Files{{"a.py", PythonCount}, {"main.py", "from a import (\n  count)\n" + drop}}
            << "main.py right wrong"
            << "";
        QTest::newRow("not a script that only plays")
            << Files{{"m.py", "import phases\ninput()"}, {"phases.py", PythonCount}}
            << "phases.py right missing"
            << "";
        QTest::newRow("a file for each phase")
            << Files{{"count.py", PythonCount}, {"drop.py", drop}, {"try.py", "1 / 0"}}
            << "drop.py right wrong"
            << "";
        QTest::newRow("a copy") << Files{{"mine.py", PythonCount},
                                         {"mine (1).py", PythonJoiningColors}}
                                << "mine.py right missing"
                                << "mine (1).py also has phases";
        QTest::newRow("beside the skeleton")
            << Files{{"a.py", "def count(merged):\n    # Number them.\n    pass"},
                     {"week 7.py", PythonCount}}
            << "week 7.py right missing"
            << "";
        QTest::newRow("a helper that Notepad saved")
            << Files{{"main.py", "from h import *"}, {"h.py.txt", PythonCount}}
            << "h.py.txt right missing"
            << "";
        QTest::newRow("a table that it reads")
            << Files{{"a.py", "assert open('t.txt').read()\n" + PythonCount}, {"t.txt", "1"}}
            << "a.py right missing"
            << "";
        const qsizetype cut = VbaCount.indexOf("Sub Fill");
        QTest::newRow("two modules")
            << Files{{"a.bas", VbaCount.mid(cut)}, {"main.bas", VbaCount.left(cut)}, {"x.py", ""}}
            << "main.bas right missing"
            << "";
        const QJsonObject module{{"name", "mine.py"}, {"text", QString(PythonCount)}};
        QTest::newRow("a document")
            << Files{{"mine.json", R"({"version": 2, "boards": [{"cells": "RRR"}], "code": [)"
                                       + QJsonDocument(module).toJson() + "]}"},
                     {"package.json", "{}"}}
            << "mine.json right missing"
            << "";
        QTest::newRow("a broken zip beside it")
            << Files{{"a.py", PythonCount}, {"old.zip", "no"}} << "a.py right missing"
            << "Cannot read old.zip";
    }

    void aStudentsFilesStartInTheRightPlace()
    {
        QFETCH(Files, files);
        QFETCH(QString, expected);
        QFETCH(QString, note);
        saveFiles(path("class/ann"), files);
        saveFiles(path("class"), {{"bo.bas", ""}});
        const QList<Row> rows = grade("class --feedback pages").mid(0, 1);
        QCOMPARE(columnsOf(rows, {"file", "Count", "Drop_Combo"}), "class/ann/" + expected);
        QVERIFY2(note.isEmpty() ? m_errors.isEmpty() : m_errors.contains(note),
                 qPrintable(m_errors));
    }

    void namesFromAJapaneseWindowsComeOutRight()
    {
        // The second byte of 表 is a backslash.
        QByteArray zip = zipOf(
            {{"AAAAAA/mine.bas", VbaCount}, {"BBBB.bas", VbaCount}, {"か\u3099.bas", VbaCount}});
        zip.replace("AAAAAA/", toCodePage("表十郎\\", 932))
            .replace("BBBB", toCodePage("山田", 932));
        saveFile(path("class.zip"), zip);
        // A Windows in another language has a code page of its own.
        const QString encoding = QSysInfo::kernelType() == "winnt" ? " --encoding cp932" : "";
        QCOMPARE(columnsOf(grade("class.zip" + encoding), {"student", "Count"}),
                 "が right\n山田 right\n表十郎 right");
        if (QSysInfo::kernelType() != "linux")
            return;
        saveFiles(path("class"), {{"a.bas", VbaCount}});
        runShell(R"(cp class/a.bas "class/$(printf '\216R\223c').bas")", m_folder->path());
        QCOMPARE(columnsOf(grade("class"), {"student", "Count"}), "a right\n山田 right");
        runShell("rm -r class", m_folder->path());
    }

    void aZipWritesNothingOutsideAndIsReadWithinLimits()
    {
        const QString away = QString("../").repeated(8) + path("escaped.bas").mid(1);
        QByteArray deep = zipOf({{"mine.bas", VbaCount}});
        for (int depth = 0; depth < 5; ++depth)
            deep = zipOf({{"in.zip", deep}});
        // This one says that it holds 100 bytes.
        QByteArray liar = zipOf({{"mine.bas", QByteArray(1 << 20, ' ')}});
        qToLittleEndian<quint32>(100, liar.data() + liar.indexOf("PK\1\2") + 24);
        QByteArray zip = zipOf({{"ann/" + away, VbaCount},
                                {"zed/:a.bas", VbaCount},
                                {"bo.zip", zipOf({{away, VbaCount}})},
                                {"bomb.zip", zipOf({{"big.xlsm", QByteArray(60 << 20, '\0')}})},
                                {"deep.zip", deep},
                                {"liar.zip", liar},
                                {"twin1.bas", VbaCount},
                                {"twin2.bas", VbaJoiningColors}});
        saveFile(path("class.zip"), zip.replace("twin2", "twin1"));
        const QList<Row> rows = grade("class.zip --feedback pages");
        QCOMPARE(columnsOf(rows, {"student", "Count"}),
                 "ann right\nbo right\nbomb error\ndeep error\nliar error\ntwin1 right\ntwin1 "
                 "wrong\nzed right");
        QVERIFY(rows[2]["first fault"].contains("50 MiB")
                && rows[3]["first fault"].contains("too many other zips"));
        QVERIFY2(rows[4]["first fault"].contains("damaged"), qPrintable(rows[4]["first fault"]));
        QCOMPARE(QDir(path("pages")).entryList(QDir::Files).size(), 8);
        QVERIFY(!QFile::exists(path("escaped.bas")));
        QCOMPARE(portableName("C:") + portableName("nul.py") + portableName(".. "), "C__nul.py.._");
    }
};

COMBOSHEET_SUITE(SubmissionsTest)
#include "submissions_test.moc"
