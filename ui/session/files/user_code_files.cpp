#include "ui/session/files/user_code_files.h"

#include "core/code/files/code_files.h"
#include "core/io/tr.h"
#include "ui/session/files/file_dialogs.h"
#include "ui/drawing/widgets/controls.h"

#include <QFileInfo>

namespace combosheet {

UserCodeFiles::UserCodeFiles(Playhead &playhead, Notices &notices, QWidget *window)
    : m_code(playhead.code()), m_document(playhead.document()), m_notices(notices), m_window(window)
{
    WatchedFiles &watched = m_code.watched();
    QObject::connect(&watched, &WatchedFiles::conflicted, &notices, [&](const QString &name) {
        notices.tell(
            {Notice::Kind::Note,
             Tr::tr("Another program has changed %1, which has unsaved edits here.").arg(name),
             Tr::tr("Reload, and lose my edits"), [&watched] { watched.reload(); }});
    });
}

void UserCodeFiles::startFrom(const SourceFile &source)
{
    const bool isReplacing = !m_document.workbook().code.empty();
    if (isReplacing
        && ask(m_window, Tr::tr("There is code already. Replace it with new code?"),
               {Tr::tr("Replace")})
               != 0)
        return;
    if (mayLeave())
        m_code.putInDocument(Tr::tr("New code"), {source}, UserCode::Trust::Agreed);
}

void UserCodeFiles::chooseAndOpen()
{
    const QStringList paths =
        askOpenPaths(m_window, Tr::tr("VBA or Python") + " (*.bas *.xlsm *.py)");
    if (!paths.isEmpty())
        open(paths);
}

void UserCodeFiles::open(const QStringList &paths)
{
    // What cannot be read must not take the place of what is open.
    if (m_notices.attempt([&] { readSources(paths); }) && mayLeave())
        m_code.follow(paths, UserCode::Trust::Unknown);
}

bool UserCodeFiles::save()
{
    QStringList names;
    for (const WatchedFiles::File &file : std::vector(m_code.watched().files())) {
        if (!file.typed)
            continue;
        names << file.known.name();
        if (file.known.state() == KnownFile::State::Changed
            && ask(m_window,
                   Tr::tr("Another program has changed %1. Replacing it loses those changes.")
                       .arg(file.known.name()),
                   {Tr::tr("Replace")})
                   != 0)
            return false;
    }
    return names.isEmpty() || m_notices.attempt([&] {
        m_code.watched().save();
        if (!m_code.awaitsAgreement())
            agreeTo(m_code.files());
        m_notices.tell({Notice::Kind::Success, Tr::tr("Saved %1.").arg(names.join(", "))});
    });
}

SourceFile UserCodeFiles::onlyModule() const
{
    if (m_code.files().size() != 1)
        fail(Tr::tr("Only code of one module can be saved as a file."));
    return m_code.files().front();
}

/// Returns its path, which is empty if the user cancels.
static QString askAndSave(QWidget *window, const SourceFile &source, const QString &suggestedName)
{
    const QString path = askSavePath(window, source.isPython() ? "Python" : "VBA", suggestedName,
                                     source.isPython() ? "py" : "bas");
    if (!path.isEmpty())
        saveSource(source, path);
    return path;
}

void UserCodeFiles::saveAs()
{
    const SourceFile source = onlyModule();
    const QString path =
        askAndSave(m_window, source, QFileInfo(toQString(source.name)).completeBaseName());
    if (path.isEmpty())
        return;
    if (!m_code.awaitsAgreement())
        agreeTo({{path.toStdString(), source.text}});
    m_code.follow({path}, source.isPython() ? m_code.trust() : UserCode::Trust::Unknown);
    m_notices.tell(savedNotice(path));
}

void UserCodeFiles::saveCopy(const QString &suggestedName)
{
    if (const QString path = askAndSave(m_window, onlyModule(), suggestedName); !path.isEmpty())
        m_notices.tell(savedNotice(path));
}

void UserCodeFiles::keepInDocument()
{
    m_code.putInDocument(Tr::tr("Keep the code in the document"), m_code.files(), m_code.trust());
}

void UserCodeFiles::turnToDocument()
{
    if (mayLeave())
        m_code.follow({}, UserCode::Trust::Unknown);
    emit m_code.arrived();
}

void UserCodeFiles::close()
{
    if (!m_code.isWatched())
        m_code.putInDocument(Tr::tr("Remove the code"), {}, UserCode::Trust::Unknown);
    else if (mayLeave())
        m_code.follow({}, UserCode::Trust::Unknown);
}

bool UserCodeFiles::mayLeave()
{
    return !m_code.watched().isModified()
           || mayLeaveUnsaved(m_window, Tr::tr("Your file of code has changes that are not saved."),
                              [this] { return save(); });
}

} // namespace combosheet
