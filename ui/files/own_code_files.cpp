#include "ui/files/own_code_files.h"

#include "core/code/files/code_files.h"
#include "core/io/tr.h"
#include "ui/files/file_dialogs.h"
#include "ui/theme/controls.h"

#include <QFileInfo>

namespace combosheet {

OwnCodeFiles::OwnCodeFiles(Playhead &playhead, Notices &notices, QWidget *window)
    : m_code(playhead.code()), m_document(playhead.document()), m_notices(notices), m_window(window)
{
    FollowedCode &followed = m_code.followed();
    QObject::connect(&followed, &FollowedCode::conflicted, &notices, [&](const QString &name) {
        notices.tell(
            {Notice::Kind::Note,
             Tr::tr("Another program has changed %1, which has unsaved edits here.").arg(name),
             Tr::tr("Reload, and lose my edits"), [&followed] { followed.reload(); }});
    });
}

void OwnCodeFiles::startFrom(const SourceFile &source)
{
    const bool isReplacing = !m_document.workbook().code.empty();
    if (isReplacing
        && ask(m_window, Tr::tr("There is code already. Replace it with new code?"),
               {Tr::tr("Replace")})
               != 0)
        return;
    if (mayLeave())
        m_code.putInDocument(Tr::tr("New code"), {source}, OwnCode::Trust::Agreed);
}

void OwnCodeFiles::chooseAndOpen()
{
    const QStringList paths =
        askOpenPaths(m_window, Tr::tr("VBA or Python") + " (*.bas *.xlsm *.py)");
    if (!paths.isEmpty())
        open(paths);
}

void OwnCodeFiles::open(const QStringList &paths)
{
    // What cannot be read must not take the place of what is open.
    if (m_notices.attempt([&] { readSources(paths); }) && mayLeave())
        m_code.follow(paths, OwnCode::Trust::Unknown);
}

bool OwnCodeFiles::save()
{
    QStringList names;
    for (const FollowedCode::File &file : std::vector(m_code.followed().files())) {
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
        m_code.followed().save();
        if (!m_code.awaitsAgreement())
            agreeTo(m_code.files());
        m_notices.tell({Notice::Kind::Success, Tr::tr("Saved %1.").arg(names.join(", "))});
    });
}

SourceFile OwnCodeFiles::onlyModule() const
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

void OwnCodeFiles::saveAs()
{
    const SourceFile source = onlyModule();
    const QString path =
        askAndSave(m_window, source, QFileInfo(toQString(source.name)).completeBaseName());
    if (path.isEmpty())
        return;
    if (!m_code.awaitsAgreement())
        agreeTo({{path.toStdString(), source.text}});
    m_code.follow({path}, source.isPython() ? m_code.trust() : OwnCode::Trust::Unknown);
    m_notices.tell(savedNotice(path));
}

void OwnCodeFiles::saveCopy(const QString &suggestedName)
{
    if (const QString path = askAndSave(m_window, onlyModule(), suggestedName); !path.isEmpty())
        m_notices.tell(savedNotice(path));
}

void OwnCodeFiles::keepInDocument()
{
    m_code.putInDocument(Tr::tr("Keep the code in the document"), m_code.files(), m_code.trust());
}

void OwnCodeFiles::turnToDocument()
{
    if (mayLeave())
        m_code.follow({}, OwnCode::Trust::Unknown);
    emit m_code.arrived();
}

void OwnCodeFiles::close()
{
    if (!m_code.isFollowed())
        m_code.putInDocument(Tr::tr("Remove the code"), {}, OwnCode::Trust::Unknown);
    else if (mayLeave())
        m_code.follow({}, OwnCode::Trust::Unknown);
}

bool OwnCodeFiles::mayLeave()
{
    return !m_code.followed().isModified()
           || mayLeaveUnsaved(m_window, Tr::tr("Your file of code has changes that are not saved."),
                              [this] { return save(); });
}

} // namespace combosheet
