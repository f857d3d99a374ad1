#include "ui/drawing/web/feedback.h"

#include "core/engine/faults.h"
#include "core/formats/archives/stored_files.h"
#include "core/grading/student_folder.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "core/lab/parallel.h"
#include "ui/drawing/web/recorded_parts.h"
#include "ui/drawing/web/recorder.h"
#include "ui/drawing/web/web_page.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace combosheet {

namespace {

/// A student's code, run again to record it.
struct Showing
{
    const PhaseVerdict *verdict; ///< Null if no phase has a fault.
    CodeOutcome outcome;
};

std::vector<Showing> showingsOf(const Marks &marks, const Homework &homework, const Progress &whole)
{
    if (marks.submission.borrows)
        return {};
    std::vector<Showing> showings;
    for (const PhaseVerdict &verdict : marks.result.phases) {
        if (verdict.fault)
            showings.push_back({&verdict});
    }
    const bool hasRun = marks.result.count(PhaseVerdict::Kind::Right) > 0;
    if (showings.empty() && !marks.submission.code.empty()
        && (hasRun || marks.outcome == Marks::Outcome::Broken))
        showings.push_back({});
    Progress progress(whole, marks.timeLeft);
    try {
        for (auto &[verdict, outcome] : showings)
            outcome = runCode(marks.submission.code, verdict ? verdict->setup : marks.sample,
                              progress, Rights::Confined, marks.leftOutBeside(verdict, homework));
    } catch (const OutOfTime &) {
        // The page still has the reason, the board and the line.
    }
    return showings;
}

QJsonValue excerptAt(SourcePlace place, const std::vector<SourceFile> &files)
{
    if (place.line == 0 || place.file >= std::ssize(files))
        return {};
    return QJsonObject{{"listing", listingOf(files[place.file])}, {"line", place.line}};
}

/// A phone has room for few grids, so the board gives way to those that the code really uses.
QJsonArray panelsFor(const Run &run, const Fault *fault, Progress &progress)
{
    std::set<const Layer *> used;
    const auto note = [&](StepNumber, const Segment &, const Step &step, const Sheet &) {
        for (const Address &address : step.reads)
            used.insert(address.layer);
        for (const CellWrite &write : step.writes)
            used.insert(write.address.layer);
    };
    for (const Segment &segment : run.segments()) {
        if (fault ? faultIn(run, segment) == fault : run.isUserCode(segment.phase)) {
            used.insert(segment.phase->writes);
            run.replay(segment.begin, segment.end(), note, progress);
        }
    }
    if (!fault || used.size() < 2)
        used.insert(&BoardLayer);
    QJsonArray panels{"code", "variables", "sentence"};
    for (const Layer *layer : run.game().layers) {
        if (used.contains(layer))
            panels << toQString(layer->key);
    }
    return panels;
}

/// Of a phase at fault, only that phase is recorded.
void addRun(QJsonObject &finding, const Showing &showing, const std::vector<SourceFile> &code,
            Progress &progress)
{
    const Run &run = *showing.outcome.run;
    ExportJob job{{.boards = {{}}, .code = code}, showing.outcome.run};
    const Fault *fault = showing.verdict ? firstFaultOf(showing.verdict->phase, run) : nullptr;
    if (fault) {
        const Segment &segment = *run.find(fault->phase, fault->wave);
        job.from = segment.begin + 1;
        job.at = stepOf(*fault, run);
        job.to = segment.end();
    } else {
        const Segment *theirs = firstUserSegmentIn(run);
        job.at = theirs ? theirs->begin + 1 : 0;
    }
    Recorder recorder(job, progress);
    if (job.from) {
        const Snapshot before(Cursor(job.run, *job.from - 1));
        QJsonArray looks;
        for (const Cell cell : readingOrder(run.rules().size))
            looks << recorder.numberOf(before.lookAt({&BoardLayer, cell}));
        finding["given"] = looks;
    }
    finding["run"] = recorder.run();
    finding["panels"] = panelsFor(run, fault, progress);
}

QJsonObject findingOf(const Showing &showing, const Marks &marks, Progress &progress)
{
    const std::vector<SourceFile> &code = marks.submission.code;
    QJsonObject finding;
    if (const PhaseVerdict *verdict = showing.verdict) {
        finding = {{"phase", toQString(verdict->phase)},
                   {"reason", toQString(verdict->fault->sentence)},
                   {"board", whereItFails(*verdict)},
                   {"excerpt", excerptAt(verdict->fault->placeToShow(), code)}};
    } else if (!showing.outcome.run && !showing.outcome.errors.empty()) {
        finding["excerpt"] = excerptAt(showing.outcome.errors.front().place, code);
    }
    if (showing.outcome.run && (showing.verdict || marks.outcome != Marks::Outcome::Broken))
        addRun(finding, showing, code, progress);
    return finding;
}

/// Matches a path on this machine, however its slashes are written.
QRegularExpression localPaths()
{
    QStringList roots{QDir::tempPath(), QDir::homePath()};
    for (const QFileInfo &drive : QDir::drives()) {
        for (const QFileInfo &top :
             QDir(drive.filePath()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            roots << top.filePath();
    }
    roots.removeAll("/");
    for (QString &root : roots)
        root = QRegularExpression::escape(root).replace(R"(\/)", R"([/\\]+)");
    return QRegularExpression(R"((?<![\w./\\)\]])()" + roots.join('|')
                              + R"()\b([/\\]+[^/\\\s"']+)*)");
}

/// Code can print its own path, or keep it in a variable. What people have typed is left alone.
QJsonValue withoutPaths(const QJsonValue &value, const QRegularExpression &paths)
{
    if (value.isString())
        return value.toString().replace(paths, "…");
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items << withoutPaths(item, paths);
        return items;
    }
    QJsonObject object = value.toObject();
    for (auto field = object.begin(); field != object.end(); ++field) {
        if (!field.key().startsWith("listing"))
            *field = withoutPaths(*field, paths);
    }
    return value.isObject() ? object : value;
}

QByteArray pageOf(const Marks &marks, const std::vector<Showing> &showings,
                  const Homework &homework, Progress &progress)
{
    static const QRegularExpression paths = localPaths();
    const Submission &submission = marks.submission;
    const QString title = Tr::tr("Feedback for %1").arg(submission.student);
    // Moodle names its zip after the course and the assignment. A browser may have added " (1)".
    static const QRegularExpression copyNumber(R"( ?\(\d+\)$)");
    const QString subject =
        homework.title.isEmpty() && !submission.moodleId.isEmpty() && isZip(submission.origin)
            ? QFileInfo(submission.origin).completeBaseName().remove(copyNumber)
            : homework.title;
    // An error message can quote what was borrowed.
    QStringList remarks = submission.borrows ? submission.notes : marks.remarks();
    remarks.replaceInStrings(paths, "…");
    QStringList summary{title};
    QStringList reasons;
    QJsonArray verdicts;
    for (const PhaseVerdict &verdict : marks.result.phases) {
        if (!submission.hasCode || (!verdict.isOpen && homework.phases.empty()))
            continue;
        const QString phase = toQString(verdict.phase);
        const QString words = toQString(choiceOf(verdict.kind).summary());
        verdicts << QJsonObject{
            {"phase", phase}, {"kind", toQString(keyOf(verdict.kind))}, {"words", words}};
        summary << phase + ": " + words;
        if (verdict.fault && !submission.borrows)
            reasons << faultWithBoard(verdict).replace(paths, "…");
    }
    summary << marks.comment << remarks << reasons;
    summary.removeAll(QString());
    QJsonArray findings;
    for (const Showing &showing : showings)
        findings << findingOf(showing, marks, progress);
    const QJsonObject feedback{{"homework", subject},
                               {"comment", marks.comment},
                               {"verdicts", verdicts},
                               {"remarks", QJsonArray::fromStringList(remarks)},
                               {"findings", withoutPaths(findings, paths)}};
    return webPageOf({{"runs", QJsonArray()}, {"feedback", feedback}}, title, summary);
}

} // namespace

QStringList feedbackNames(const std::vector<Marks> &marks, const QString &target)
{
    static const QRegularExpression hidingMark("^[.~]+");
    const auto plainName = [](QString name) {
        return portableName(name.remove(hidingMark).left(60));
    };
    QHash<QString, int> namesakes;
    for (const Marks &one : marks)
        ++namesakes[plainName(one.submission.student).toLower()];
    QStringList names;
    for (const Marks &one : marks) {
        const Submission &submission = one.submission;
        QString name = plainName(submission.student);
        // Moodle reads the number after the first underscore.
        if (isZip(target) && !submission.moodleId.isEmpty())
            name = name.replace('_', ' ') + '_' + submission.moodleId
                   + "_assignsubmission_file_feedback";
        else if (namesakes[name.toLower()] > 1 || name.isEmpty())
            name = submission.moodleId.isEmpty() ? plainName(submission.key)
                                                 : name + ' ' + submission.moodleId;
        QString unique = name + ".html";
        for (int number = 2; names.contains(unique, Qt::CaseInsensitive); ++number)
            unique = name + QString(" (%1).html").arg(number);
        names << unique;
    }
    return names;
}

QString writeFeedback(const std::vector<Marks> &marks, const Homework &homework,
                      const QString &target, Progress &progress)
{
    const QStringList names = feedbackNames(marks, target);
    const QDir folder(target);
    if (!isZip(target))
        folder.mkpath(".");
    QMap<QString, QByteArray> zipped;
    long long done = 0;
    const ParallelJob job{.pieces = std::ssize(marks),
                          .threads = homework.threads,
                          .lead = std::ssize(marks),
                          .whileWaiting = [&] { progress.report(done, std::ssize(marks)); }};
    job.run([&](long long piece, Progress &stop) -> ParallelJob::Handover {
        const Marks &one = marks[static_cast<std::size_t>(piece)];
        const QByteArray page = pageOf(one, showingsOf(one, homework, stop), homework, stop);
        if (!isZip(target))
            saveFile(folder.filePath(names[piece]), page);
        return [&, piece, kept = isZip(target) ? page : QByteArray()] {
            zipped[names[piece]] = kept;
            ++done;
            return true;
        };
    });
    if (!isZip(target))
        return {};
    saveZip(target, zipped);
    const auto strangers = std::ranges::count_if(
        marks, [](const Marks &one) { return one.submission.moodleId.isEmpty(); });
    return strangers == 0 ? QString()
                          : Tr::tr("Moodle will pass over %1 of the pages, because those "
                                   "submissions have no number of Moodle's in their names.")
                                .arg(strangers);
}

} // namespace combosheet
