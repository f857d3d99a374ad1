#include "ui/session/code/user_code.h"

#include "core/io/tr.h"

#include <QScopedValueRollback>

namespace combosheet {

/// Where a line has gone in one edit: those after the changed stretch move with their text.
static int lineAfterEdit(int line, const std::string &before, const std::string &after)
{
    const auto [at, removed, added] =
        changeBetween(toQString(before).split('\n'), toQString(after).split('\n'));
    return line > at + removed ? line + added - removed : std::max(1, std::min(line, at + added));
}

static void moveBreakpoints(Workbook &workbook, const SourceFile &before, const SourceFile &after)
{
    for (NamedBoard &board : workbook.boards) {
        std::vector<Breakpoint> moved;
        for (Breakpoint breakpoint : board.breakpoints) {
            auto *id = std::get_if<Breakpoint::LineId>(&breakpoint.place);
            if (const int line = id ? before.lineOfId(*id) : 0)
                *id = after.idOfLine(lineAfterEdit(line, before.text, after.text));
            if (!id || std::ranges::count(moved, breakpoint) == 0)
                moved.push_back(breakpoint);
        }
        board.breakpoints = moved;
    }
}

UserCode::UserCode(Document &document) : m_document(document)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(350);
    connect(&m_typingPause, &QTimer::timeout, this, &UserCode::runWanted);
    connect(&document, &Document::changed, this,
            [this] { takeFiles(m_trustInChange.value_or(Trust::Unknown)); });
    // Whoever agrees to a file agrees to what they save in it later.
    connect(&m_watched, &WatchedFiles::changed, this,
            [this] { takeFiles(m_trustInChange.value_or(trust())); });
    connect(&document, &Document::replaced, this, [this] {
        m_isSetAside = m_isSetAside && isWatched();
        m_typingPause.stop();
    });
    connect(&document, &Document::fileStateChanged, this, [this] {
        const std::vector<SourceFile> &code = m_document.workbook().code;
        if (!m_document.isModified() && m_trusted.contains(fingerprintOf(code)))
            agreeTo(code);
    });
}

bool UserCode::isEditable(const SourceFile &file) const
{
    return !m_isUnderReview && (!isWatched() || m_watched.isEditable(file));
}

void UserCode::setInUse(bool shouldUse)
{
    const bool wasInUse = isInUse();
    m_isSetAside = !shouldUse;
    if (isInUse() != wasInUse) {
        emit changed();
        emit runWanted();
    }
}

void UserCode::agree()
{
    agreeTo(m_files);
    trustFiles();
    emit changed();
    emit runWanted();
}

void UserCode::watch(const QStringList &paths, Trust trust, std::shared_ptr<const Dialect> dialect)
{
    if (paths.isEmpty())
        return;
    m_dialect = std::move(dialect);
    setWatched(paths, trust);
}

void UserCode::setDialect(std::shared_ptr<const Dialect> dialect)
{
    m_dialect = std::move(dialect);
    takeFiles(trust());
}

void UserCode::stopWatching()
{
    if (isWatched())
        setWatched({}, Trust::Unknown);
}

void UserCode::setWatched(const QStringList &paths, Trust trust)
{
    const QScopedValueRollback trusted(m_trustInChange, std::optional(trust));
    m_typingPause.stop();
    m_watched.watch(paths);
    setInUse(true);
    if (!isEmpty())
        emit arrived();
}

void UserCode::restoreWatched(const QJsonArray &json)
{
    const QScopedValueRollback trusted(m_trustInChange, std::optional(Trust::Unknown));
    m_watched.restore(json);
}

void UserCode::putInDocument(const QString &title, const std::vector<SourceFile> &files,
                             Trust trust)
{
    const std::vector<SourceFile> kept = asDocumentHolds(files);
    if (trust == Trust::Agreed && needsAgreement(kept))
        m_trusted << fingerprintOf(kept);
    m_typingPause.stop();
    if (!m_document.edit(title, [&](Workbook &workbook) { workbook.code = kept; }))
        return;
    stopWatching();
    setInUse(true);
    if (!isEmpty())
        emit arrived();
}

void UserCode::replaceQuietly(const std::vector<SourceFile> &files, Trust trust)
{
    const QScopedValueRollback trusted(m_trustInChange, std::optional(trust));
    const bool wasEmpty = isEmpty();
    m_document.edit(Tr::tr("New code"), [&](Workbook &workbook) { workbook.code = files; });
    if (wasEmpty)
        emit arrived();
}

/// One undo takes back a few keys in a row, on one line, that all add or all delete.
bool UserCode::continuesTyping(const SourceFile &before, const SourceFile &after)
{
    constexpr int MostEdits = 20;
    constexpr int MostBytesOfKey = 4;
    const TextChange now = changeBetween(before.text, after.text);
    const TextChange last = std::exchange(m_lastChange, now);
    const auto isOneKey = [](TextChange change) {
        return change.added + change.removed <= MostBytesOfKey;
    };
    m_editsInGroup = isOneKey(now) && isOneKey(last) && (now.removed > 0) == (last.removed > 0)
                             && std::abs(now.at - last.at) <= MostBytesOfKey
                             && after.text.find('\n', now.at) >= std::size_t(now.at + now.added)
                         ? (m_editsInGroup + 1) % MostEdits
                         : 0;
    return m_editsInGroup > 0;
}

void UserCode::edit(const SourceFile &file)
{
    const auto known = std::ranges::find(m_files, file.name, &SourceFile::name);
    if (known == m_files.end() || *known == file)
        return;
    if (file.text.size() > SourceFile::MaxBytes)
        fail(Tr::tr("%1 is larger than 256 KiB, the limit for code.").arg(toQString(file.name)));

    // Editing somebody else's code is not agreeing to it.
    const QScopedValueRollback trusted(m_trustInChange, std::optional(trust()));
    const SourceFile before = *known;
    const std::ptrdiff_t index = known - m_files.begin();
    if (!continuesTyping(before, file) || m_undoGroup == Document::UndoGroup::None)
        m_undoGroup = m_document.newUndoGroup();
    if (m_lastChange.isLargeDeletion())
        markAsVersion();
    const QScopedValueRollback editing(m_isBeingEdited, true);
    m_isTypedSinceVersion = true;
    m_isSetAside = false;
    m_typingPause.start();
    if (isWatched())
        m_watched.edit(file);
    const auto change = [&](Workbook &workbook) {
        moveBreakpoints(workbook, before, file);
        if (!isWatched())
            workbook.code[index].text = file.text;
    };
    m_document.edit(Tr::tr("Edit code"), change, m_undoGroup);
}

void UserCode::takeFiles(Trust trust)
{
    std::vector<SourceFile> files = isWatched() ? m_watched.sources() : m_document.workbook().code;
    if (m_dialect)
        files = asScript(files, m_dialect);
    if (!m_isBeingEdited && files != m_files && std::exchange(m_isTypedSinceVersion, false))
        markAsVersion();
    const bool isSame = std::exchange(m_files, files) == files && m_readError == m_watched.error();
    if (isSame && (m_isTrusted || trust == Trust::Unknown))
        return;
    m_readError = m_watched.error();
    m_isTrusted = false;
    if (trust == Trust::Agreed || m_trusted.contains(fingerprintOf(files))
        || (needsAgreement(files) && mayRun(files)))
        trustFiles();
    emit changed();
    if (!m_typingPause.isActive())
        emit runWanted();
}

void UserCode::markAsVersion()
{
    if (keptAs)
        return keptAs->markAsVersion();
    for (const SourceFile &file : m_files) {
        if (std::ranges::count(m_earlier, file, &EarlierVersion::file) == 0)
            m_earlier.insert(m_earlier.begin(), {QDateTime::currentDateTime(), file, m_isTrusted});
    }
}

std::vector<EarlierVersion> UserCode::earlierVersions() const
{
    return keptAs ? keptAs->earlierVersions(languageOf(m_files)) : m_earlier;
}

void UserCode::trustFiles()
{
    m_isTrusted = true;
    if (needsAgreement(m_files))
        m_trusted << fingerprintOf(m_files);
    agreeToDraft(m_files);
}

} // namespace combosheet
