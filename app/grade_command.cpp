#include "app/commands.h"
#include "app/console.h"
#include "app/user_code.h"
#include "core/formats/archives/stored_files.h"
#include "core/formats/text/clipboard_text.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/grading/comments.h"
#include "core/grading/student_folder.h"
#include "core/io/text_decoding.h"
#include "core/io/text_width.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/localized.h"
#include "ui/drawing/web/feedback.h"

#include <QRegularExpression>

namespace combosheet {

namespace {

void printTable(QList<QStringList> table)
{
    constexpr int WidestPadded = 80; // One long sentence must not stretch every row.
    static const QRegularExpression control(R"(\p{Cc}+)");
    std::vector<qsizetype> widths(table.first().size());
    for (QStringList &row : table) {
        row.replaceInStrings(control, " ");
        for (std::size_t column = 0; const QString &text : std::as_const(row)) {
            const qsizetype width = columnsTakenBy(text);
            widths[column] = std::max(widths[column], width > WidestPadded ? 0 : width);
            ++column;
        }
    }
    for (QStringList &row : table) {
        for (std::size_t column = 0; QString & text : row)
            text += QString(std::max<qsizetype>(0, widths[column++] - columnsTakenBy(text)), ' ');
        printLine(row.join(' ').trimmed());
    }
}

PhaseKeys phasesNamed(const QString &list, const Game &game)
{
    const std::vector<const Phase *> phases = markablePhases(game);
    PhaseKeys keys;
    for (const QString &name : parseList(plainForm(list)))
        keys.insert(parseKey("--phases", name, phases)->key);
    if (keys.empty())
        failChoice("--phases", list, toQString(keysOf(phases)));
    return keys;
}

/// The options are stronger than the file of --for.
Homework homeworkOf(const Invocation &invocation, Progress &progress)
{
    Homework homework;
    if (invocation.has("for"))
        homework = homeworkIn(invocation.value("for"), lessonLanguage(), progress);
    const CodeCheckRequest ofFile = homework.request;
    if (const OnlineJudge *judge = invocation.judge())
        homework.settings = homework.settings.overriddenBy(settingsOf(*judge));
    homework.settings = homework.settings.overriddenBy(invocation.settings());
    homework.request = codeCheckRequestOf(invocation, homework.settings);
    const Rules &rules = homework.request.setup.rules;
    if (invocation.has("for") && rules.game != ofFile.setup.rules.game)
        fail(Tr::tr("%1 is for a different game from the one that your options choose.")
                 .arg(invocation.value("for")));
    for (const Board &board : ofFile.userBoards) {
        if (board.size() == rules.size)
            homework.request.userBoards.push_back(board);
    }
    if (invocation.has("phases"))
        homework.phases = phasesNamed(invocation.value("phases"), *rules.game);
    if (const auto seconds = invocation.number("timeout", 0.01, 1e6))
        homework.timeLimit = std::chrono::milliseconds(qRound64(*seconds * 1000));
    homework.dialect = dialectOf(invocation);
    homework.threads = threadsOf(invocation);
    return homework;
}

/// Before the class is marked, since that takes a while.
void checkOutputs(const Invocation &invocation)
{
    const QString output = invocation.value("output");
    const bool isWorkbook = output.endsWith(".xlsx", Qt::CaseInsensitive);
    if (invocation.has("output") && !isWorkbook && output != "-"
        && !output.endsWith(".csv", Qt::CaseInsensitive))
        fail(Tr::tr("%1 must end in .csv or .xlsx.").arg(output));
    if (isWorkbook && !xlsxWriterMissingPackage().isEmpty())
        fail(missingPackageMessage(xlsxWriterMissingPackage()));
    refuseToReplace(invocation.value("cases"), output);
    refuseToReplace(invocation.value("for"), output);
    if (!invocation.has("feedback"))
        return;
    refuseToWriteInto(invocation.arguments(), invocation.value("feedback"));
    if (isZip(invocation.value("feedback")) && !zipMissingPackage().isEmpty())
        fail(missingPackageMessage(zipMissingPackage()));
}

ExitCode gradeClass(const Invocation &invocation)
{
    if (invocation.arguments().isEmpty())
        fail(Tr::tr("Name the files, folders or zips to grade, as in: %1")
                 .arg(gradeCommand().example));
    checkOutputs(invocation);
    const QString output = invocation.value("output");
    ProgressMeter meter;
    const Homework homework = homeworkOf(invocation, meter.progress());
    const std::vector<Submission> submissions = readSubmissions(
        invocation.arguments(), invocation.has("feedback") ? Audience::Students : Audience::Teacher,
        {output, invocation.value("cases"), invocation.value("for")}, meter.progress());

    std::vector<Marks> marks(submissions.size());
    markClass(
        submissions, homework, [&](std::size_t index, const Marks &one) { marks[index] = one; },
        meter.progress());
    std::map<QString, Comments> comments;
    for (Marks &one : marks) {
        const Submission &submission = one.submission;
        one.comment = comments.try_emplace(submission.origin, submissions, submission.origin)
                          .first->second.on(submission);
        for (const QString &note : submission.notes)
            printNote(submission.student + ": " + note);
        if (!one.result.rules.isEmpty())
            printNote(submission.student + ": " + one.result.rules);
    }

    const QList<QStringList> table = tableOf(marks, homework);
    if (!invocation.has("output"))
        printTable(table);
    else if (output == "-")
        printBytes(rangeAsCsv(table).toUtf8());
    else
        saveTable(table, output);
    if (invocation.has("feedback")) {
        const QString note =
            writeFeedback(marks, homework, invocation.value("feedback"), meter.progress());
        if (!note.isEmpty())
            printNote(note);
    }
    return ExitCode::Done;
}

} // namespace

Command gradeCommand()
{
    return {"grade",
            "PATH... [-o FILE] [--feedback FOLDER]",
            Tr::tr("Grades a class, whose work is in a folder or a zip. It makes a table of "
                   "verdicts, and a web page of feedback for each student."),
            "combosheet grade class.zip --phases Count -o marks.csv --feedback feedback",
            QList<Option>{
                {"output", "FILE", Tr::tr("Write the table as .csv or .xlsx."), "o"},
                {"feedback", "FOLDER",
                 Tr::tr("Write a web page for each student. A name that ends in .zip gives a zip "
                        "for Moodle.")},
                {"phases", "LIST",
                 Tr::tr("Grade only these phases. A student's other phases are not run.")},
                {"for", "FILE",
                 Tr::tr("Take the rules, the boards and the phases from a lesson or a document.")},
                {"timeout", "S",
                 Tr::tr("Seconds allowed for one submission (default: %1).")
                     .arg(Homework().timeLimit / std::chrono::seconds(1))},
                threadsOption()}
                + boardOptions(),
            gradeClass};
}

} // namespace combosheet
