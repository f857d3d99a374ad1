#include "ui/window/document_files.h"

#include "core/formats/json_document.h"
#include "core/formats/tr.h"
#include "ui/document/session.h"
#include "ui/teaching/lessons.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>

namespace combosheet {

static QString runFileDialog(QFileDialog &dialog, const QString &suggestedName)
{
    constexpr char FolderSetting[] = "files/folder";
    dialog.setDirectory(QSettings().value(FolderSetting, QDir::currentPath()).toString());
    if (!suggestedName.isEmpty())
        dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(FolderSetting, QFileInfo(path).absolutePath());
    return path;
}

QString askSavePath(QWidget *window, const QString &typeName, const QString &suggestedName,
                    const QString &extension)
{
    QFileDialog dialog(window, typeName, {}, QString("%1 (*.%2)").arg(typeName, extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    const QRegularExpression notInFileNames(R"([\\/:*?"<>|\s]+)");
    return runFileDialog(dialog, suggestedName.left(80).replace(notInFileNames, " ").trimmed() + '.'
                                     + extension);
}

QString askOpenPath(QWidget *window, const QString &filter)
{
    QFileDialog dialog(window, Tr::tr("Open"), {}, filter + ";;" + Tr::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runFileDialog(dialog, {});
}

void DocumentFiles::startNew()
{
    if (!mayLeave())
        return;
    const Game &game = m_session.document().game();
    m_session.document().reset({{{.name = defaultBoardName(1),
                                  .setup = Setup::typed(game.id, Board(game.defaultRules.size))}}});
}

void DocumentFiles::chooseAndOpen()
{
    const QString path = askOpenPath(m_window, Tr::tr("Boards (*.json *.txt *.csv *.tsv *.xlsx)"));
    if (!path.isEmpty())
        open(path);
}

std::optional<Reading> DocumentFiles::read(const Reader &reader, Settings settings)
{
    while (true) {
        try {
            return reader(settings);
        } catch (const Ambiguity &ambiguity) {
            QStringList labels;
            for (const Ambiguity::Answer &answer : ambiguity.answers)
                labels << answer.label;
            const int chosen = ask(m_window, ambiguity.question, labels);
            if (chosen < 0)
                return std::nullopt;
            settings = ambiguity.answers[chosen].settings;
        } catch (const Error &error) {
            m_session.tell({Notice::Kind::Error, QString::fromUtf8(error.what())});
            return std::nullopt;
        }
    }
}

void DocumentFiles::open(const QString &path)
{
    if (isLessonFile(path))
        return startLesson(m_session, m_window, path);
    const auto reader = [&](const Settings &settings) { return readFile(path, settings); };
    std::optional<Reading> reading = read(reader);
    if (!reading)
        return;
    if (reading->isDocument) {
        // Read again, because saving may just have rewritten this very file.
        if (mayLeave() && (reading = read(reader)))
            show(*reading, path);
        return;
    }
    addAsTabs(*reading);
    noteRecentFile(path);
}

void DocumentFiles::open(const QMimeData &data)
{
    if (data.hasUrls() && data.urls().value(0).isLocalFile()) {
        for (const QUrl &url : data.urls())
            open(url.toLocalFile());
    } else if (const auto reading = read([text = data.text()](const Settings &settings) {
                   return readText(text, settings);
               })) {
        addAsTabs(*reading);
    }
}

void DocumentFiles::show(const Reading &reading, const QString &path)
{
    m_session.document().reset(reading.workbook, reading.isDocument ? path : QString());
    if (!path.isEmpty())
        noteRecentFile(path);
    if (!reading.notes.isEmpty())
        m_session.tell({.text = reading.notes.join(' ')});
}

void DocumentFiles::addAsTabs(const Reading &reading)
{
    m_session.document().addBoards(Tr::tr("Import board"), reading.workbook.boards);
    if (!reading.notes.isEmpty())
        m_session.tell({.text = reading.notes.join(' ')});
}

bool DocumentFiles::save()
{
    const QString path = m_session.document().filePath();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool DocumentFiles::saveAs()
{
    const QString known = m_session.document().filePath();
    const QString path = askSavePath(
        m_window, Tr::tr("ComboSheet document"),
        known.isEmpty() ? Tr::tr("boards") : QFileInfo(known).completeBaseName(), "json");
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFiles::saveTo(const QString &path)
{
    return m_session.attempt([&] {
        m_session.document().saveAs(path);
        noteRecentFile(path);
        m_session.tell(
            {Notice::Kind::Success, Tr::tr("Saved %1.").arg(QFileInfo(path).fileName())});
    });
}

bool DocumentFiles::mayLeave()
{
    enum Answer { Save, Discard };
    if (!m_session.document().isModified())
        return true;
    const int answer = ask(m_window, Tr::tr("These boards have changes that are not saved."),
                           {Tr::tr("Save"), Tr::tr("Discard changes")});
    return answer == Discard || (answer == Save && save());
}

} // namespace combosheet
