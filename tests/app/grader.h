#pragma once

#include "core/io/data_folder.h"
#include "tests/app/running.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <optional>

namespace combosheet::test {

/// Runs `grade` in a folder of its own, and reads what it writes.
class Grader
{
protected:
    using Row = QMap<QString, QString>;

    std::optional<QTemporaryDir> m_folder;
    QString m_errors;

    QString path(const QString &name) const { return m_folder->filePath(name); }

    Outcome run(const QString &arguments) const
    {
        return runComboSheet(("grade --boards 20 " + arguments).split(' '), {}, m_folder->path());
    }

    QList<Row> grade(const QString &arguments)
    {
        const Outcome outcome = run(arguments + " -o -");
        m_errors = outcome.errors;
        static const QRegularExpression field("(?:\"((?:[^\"]|\"\")*)\"|([^,\r]*))(,|\r\n)");
        QList<QStringList> lines{{}};
        for (const QRegularExpressionMatch &match : field.globalMatch(outcome.output)) {
            lines.last() << match.captured(1).replace("\"\"", "\"") + match.captured(2);
            if (match.captured(3) != ",")
                lines.emplace_back();
        }
        QList<Row> rows;
        for (const QStringList &line : lines.mid(1, lines.size() - 2)) {
            Row &row = rows.emplace_back();
            for (qsizetype column = 0; column < line.size(); ++column)
                row[lines.first()[column]] = line[column];
        }
        return rows;
    }

    static QString columnsOf(const QList<Row> &rows, const QStringList &headings)
    {
        QStringList lines;
        for (const Row &row : rows) {
            QStringList cells;
            for (const QString &heading : headings)
                cells << row.value(heading, "(none)");
            lines << cells.join(' ');
        }
        return lines.join('\n');
    }

    /// All that a page holds, unpacked.
    QString recordingIn(const QString &page) const
    {
        const QString html = contentsOf(path(page));
        const QByteArray packed =
            QByteArray::fromBase64(html.section("text/plain\">", 1).section('<', 0, 0).toLatin1());
        return qUncompress(QByteArray("\0\1\0\0", 4) + packed);
    }

    void startAfresh()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        m_folder.emplace();
        dataFolder("comments").removeRecursively();
    }
};

} // namespace combosheet::test
