#include "core/io/versioned_file.h"

#include "core/io/file_reading.h"
#include "core/io/input_limits.h"
#include "core/io/safe_save.h"
#include "core/model/text_change.h"

#include <QCryptographicHash>
#include <QDir>

namespace combosheet {

static constexpr char TimeInName[] = "yyyy-MM-dd hh.mm.ss.zzz";

void VersionedFile::setText(const QByteArray &text)
{
    constexpr int SecondsLeftStanding = 30;
    constexpr int MostSecondsBetweenVersions = 120;
    if (m_text == text)
        return;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (m_text
        && (m_isMarked || m_changedAt.secsTo(now) >= SecondsLeftStanding
            || m_lastVersionAt.secsTo(now) >= MostSecondsBetweenVersions
            || changeBetween(*m_text, text).isLargeDeletion())) {
        addVersion({m_changedAt, *m_text});
        m_lastVersionAt = now;
    }
    m_lastVersionAt = m_text ? m_lastVersionAt : now;
    m_text = text;
    m_changedAt = now;
    m_isMarked = false;
    m_wasSetHere = true;
}

std::optional<QByteArray> VersionedFile::readText() const
{
    return QFileInfo::exists(m_path) ? std::optional(readFileUpTo(MaxDocumentBytes, m_path))
                                     : std::nullopt;
}

void VersionedFile::refresh()
{
    if (m_text != m_saved)
        return;
    m_saved = readText();
    if (!m_saved || m_saved == m_text)
        return;
    // The other window may have saved in the very moment that we did. Its own texts it keeps
    // itself.
    if (std::exchange(m_wasSetHere, false))
        addVersion({m_changedAt, *m_text});
    m_text = m_saved;
    m_changedAt = QFileInfo(m_path).lastModified();
    m_isMarked = true;
}

void VersionedFile::save()
{
    if (isSaved())
        return;
    const bool isEdited = m_text != m_saved;
    if (const std::optional<QByteArray> found = readText(); isEdited && found && found != m_saved) {
        addVersion({QFileInfo(m_path).lastModified(), *found});
        m_saved = found;
    }
    const QDir folder(folderOfVersions());
    folder.mkpath(".");
    for (; !m_waiting.isEmpty(); m_waiting.removeFirst()) {
        const auto &[time, text] = m_waiting.first();
        const QString ending =
            ' ' + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(12) + ' '
            + QFileInfo(m_path).fileName();
        if (folder.entryList({'*' + ending}).isEmpty())
            saveFile(folder.filePath(time.toUTC().toString(TimeInName) + ending), text);
    }
    if (isEdited) {
        saveFile(m_path, *m_text);
        m_saved = m_text;
    }
}

QString VersionedFile::folderOfVersions() const
{
    return QFileInfo(m_path).dir().filePath("earlier");
}

QList<VersionedFile::Version> VersionedFile::versions() const
{
    QList<Version> all = m_waiting;
    const QDir folder(folderOfVersions());
    for (const QString &name :
         folder.entryList({"* " + QFileInfo(m_path).fileName()}, QDir::Files)) {
        const QString time = name.left(sizeof(TimeInName) - 1) + 'Z';
        all << Version{QDateTime::fromString(time, TimeInName + QString("t")),
                       readFileUpTo(MaxDocumentBytes, folder.filePath(name))};
    }
    std::ranges::stable_sort(all, std::greater(), &Version::time);
    return all;
}

} // namespace combosheet
