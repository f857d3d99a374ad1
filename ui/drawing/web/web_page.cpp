#include "ui/drawing/web/web_page.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/localized.h"
#include "ui/drawing/web/recorder.h"

#include <QFile>
#include <QJsonDocument>

namespace combosheet {
namespace {

QString playerFiles(const QStringList &names)
{
    QString joined;
    for (const QString &name : names) {
        if (QFile file(":/web/" + name); file.open(QIODevice::ReadOnly))
            joined += QString::fromUtf8(file.readAll());
    }
    return joined;
}

/// In base 64 nobody's text can end the element that holds it.
QString packedRecording(const QJsonObject &recording)
{
    constexpr int QtLengthPrefix = 4; // What follows is a zlib stream, which browsers can read.
    const QByteArray json = QJsonDocument(recording).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(qCompress(json).mid(QtLengthPrefix).toBase64());
}

Recording recordRun(const ExportJob &job, Progress &progress)
{
    const Recorder recorder(job, progress);
    return {{{"runs", QJsonArray{recorder.run()}}}, recorder.note()};
}

Written writeWebPage(const ExportJob &job, Progress &progress)
{
    const auto [recording, note] =
        job.lesson ? recordLesson(*job.lesson, progress) : recordRun(job, progress);
    return {webPageOf(recording, job.lesson ? localized(job.lesson->title) : job.board().name),
            note};
}

} // namespace

QByteArray webPageOf(QJsonObject recording, const QString &title, const QStringList &summary)
{
    recording["title"] = title;
    recording["words"] = pageWords();
    const QString style = pageStyle()
                          + playerFiles({"page.css", "grid.css", "code.css", "stage.css",
                                         "lesson.css", "feedback.css"});
    const QString script =
        playerFiles({"recording.js", "elements.js", "grid.js", "sheet.js", "code.js", "subject.js",
                     "transport.js", "stage.js", "attempt.js", "prediction.js", "question.js",
                     "results.js", "lesson.js", "feedback.js", "main.js"});
    const QStringList withoutScript =
        summary
        + QStringList(summary.isEmpty()
                          ? Tr::tr("This page needs JavaScript.")
                          : Tr::tr("To see all of this page, open it in a web browser."));
    return playerFiles({"page.html"})
        .arg(lessonLanguage(), title.toHtmlEscaped(), style,
             withoutScript.join("\n\n").toHtmlEscaped(), packedRecording(recording), script)
        .toUtf8();
}

Format webPageFormat()
{
    return {.key = "html",
            .extension = "html",
            .title = Tr::tr("Web page"),
            .kind = Format::Kind::WebPage,
            .write = writeWebPage,
            .options = {"from", "to", "every"}};
}

} // namespace combosheet
