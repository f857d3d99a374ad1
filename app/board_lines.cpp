#include "app/board_lines.h"

#include "core/formats/catalog/reader.h"
#include "core/io/file_reading.h"
#include "core/io/input_limits.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <iostream>

namespace combosheet {

namespace {

[[noreturn]] void failToReadLines(const QString &path)
{
    failToRead(path, QString::fromLocal8Bit(std::strerror(errno)));
}

} // namespace

std::optional<Setup> BoardLine::read(QStringList &notes) const
{
    if (!context->fault.empty())
        throw Error(context->fault);
    if (bytes.empty())
        return std::nullopt;

    static std::atomic_flag isEncodingTold; // It is the same for every line.
    QStringList onEncoding;
    const QString text = decodeText(QByteArray(bytes.data(), std::ssize(bytes)), &onEncoding);
    if (!onEncoding.isEmpty() && !isEncodingTold.test_and_set())
        notes << onEncoding;
    const Reading reading = readText(text, context->settings);
    for (const QString &note : reading.notes)
        notes << placed(note);
    return reading.setup();
}

QString BoardLine::placed(const QString &message) const
{
    return Tr::tr("Line %1: %2").arg(QString::number(number), message);
}

BoardLines::BoardLines(const QString &path, const Settings &overrides)
    : m_path(path), m_overrides(overrides), m_contexts{{overrides}}
{
    if (path == "-") {
        // Only an unsynchronised stream can tell how much has arrived.
        std::ios::sync_with_stdio(false);
        m_input = &std::cin;
        return;
    }
    m_file.open(std::filesystem::path(path.toStdU16String()), std::ios::binary);
    if (!m_file)
        failToReadLines(path);
}

void BoardLines::readMore()
{
    constexpr qsizetype ChunkSize = Mebibyte;
    const std::size_t start = m_text.size();
    m_text.resize(start + ChunkSize);
    char *const chunk = &m_text[start];
    qsizetype size = m_input->read(chunk, 1).gcount();
    while (const auto more = m_input->readsome(chunk + size, ChunkSize - size))
        size += more;
    if (m_input->bad())
        failToReadLines(m_path);
    m_text.resize(start + size);

    const QByteArrayView bytes(chunk, size);
    if (m_bytesRead == 0) {
        const auto encoding = QStringDecoder::encodingForData(bytes);
        if (encoding && encoding != QStringDecoder::Utf8)
            m_utf16.emplace(*encoding);
    }
    m_bytesRead += size;
    if (m_utf16)
        m_text.replace(start, size, QString(m_utf16->decode(bytes)).toStdString());
}

void BoardLines::addLine(std::string_view bytes)
{
    constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(ByteOrderMark))
        bytes.remove_prefix(ByteOrderMark.size());
    const auto first = std::ranges::find_if(bytes, [](char at) { return at != ' ' && at != '\t'; });
    const bool holdsBoard = first != bytes.end() && *first != '#';
    m_lines.push_back({++m_lineCount, holdsBoard ? bytes : std::string_view(), &m_contexts.back()});
    if (holdsBoard || first == bytes.end())
        return;
    try {
        if (const auto given = parseSettingsLine(toQString(bytes).trimmed())) {
            // A settings line ends all guessing.
            const Settings stated = Settings().with("digits", "from-one").overriddenBy(*given);
            m_contexts.push_back({stated.overriddenBy(m_overrides)});
        }
    } catch (const Error &error) {
        m_lines.back().context = &m_contexts.emplace_front(LineContext{.fault = error.what()});
    }
}

std::span<const BoardLine> BoardLines::next()
{
    m_lines.clear();
    m_contexts.erase(m_contexts.begin(), m_contexts.end() - 1);
    while (m_lines.empty() && m_input->good()) {
        m_text.erase(0, std::exchange(m_takenBytes, 0));
        // One byte over is enough to refuse an endless line.
        m_text.resize(std::min<std::size_t>(m_text.size(), MaxTextBytes + 1));
        readMore();

        // Each is sought only once it has been passed: most files have just one of the two.
        const std::string_view text = m_text;
        std::size_t feed = text.find('\n');
        std::size_t carriageReturn = text.find('\r');
        for (std::size_t end = 0; (end = std::min(feed, carriageReturn)) != text.npos;) {
            const bool endsPair = m_followsReturn && end == feed && end == m_takenBytes;
            if (!endsPair)
                addLine(text.substr(m_takenBytes, end - m_takenBytes));
            m_followsReturn = end == carriageReturn;
            m_takenBytes = end + 1;
            (m_followsReturn ? carriageReturn : feed) = text.find(text[end], m_takenBytes);
        }
    }
    if (!m_input->good() && m_takenBytes < m_text.size())
        addLine(std::string_view(m_text).substr(std::exchange(m_takenBytes, m_text.size())));
    return m_lines;
}

} // namespace combosheet
