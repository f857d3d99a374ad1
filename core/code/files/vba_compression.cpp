// The bytes come in chunks that each unpack to 4,096 or fewer. A chunk is a row of tokens, and a
// token is either one plain byte or an order to copy bytes that the chunk has already produced.
#include "core/code/files/vba_project.h"

#include <QtEndian>

#include <bit>

namespace combosheet {

namespace {

constexpr qsizetype VbaChunkBytes = 4096;

/// The token's high bits say how far back to start, and its low bits how much to copy. The longer
/// the chunk is so far, the more of the 16 bits go to the distance.
bool applyCopyToken(quint16 token, QByteArray &chunk)
{
    if (chunk.isEmpty() || chunk.size() >= VbaChunkBytes)
        return false;
    const auto farthest = static_cast<unsigned>(chunk.size() - 1);
    const int lengthBits = 16 - std::max<int>(4, std::bit_width(farthest));
    const int distance = (token >> lengthBits) + 1;
    const int length = (token & ((1 << lengthBits) - 1)) + 3;
    if (distance > chunk.size())
        return false;
    // One at a time, because a copy may run on into its own result: that is how a run repeats.
    for (int count = 0; count < length; ++count)
        chunk += chunk.at(chunk.size() - distance);
    return true;
}

std::optional<QByteArray> expandVbaTokens(QByteArrayView tokens)
{
    QByteArray chunk;
    qsizetype at = 0;
    while (at < tokens.size()) {
        // One bit for each of the next eight tokens, set if it is a copy.
        const auto flags = static_cast<quint8>(tokens[at++]);
        for (int bit = 0; bit < 8 && at < tokens.size(); ++bit) {
            if ((flags >> bit & 1) == 0) {
                chunk += tokens[at++];
                continue;
            }
            if (at + 2 > tokens.size()
                || !applyCopyToken(qFromLittleEndian<quint16>(tokens.data() + at), chunk))
                return std::nullopt;
            at += 2;
        }
    }
    return chunk.size() <= VbaChunkBytes ? std::optional(chunk) : std::nullopt;
}

} // namespace

std::optional<QByteArray> decompressVba(QByteArrayView packed, qsizetype most)
{
    if (!packed.startsWith('\x01'))
        return std::nullopt;
    packed = packed.sliced(1);

    QByteArray result;
    while (!packed.isEmpty() && result.size() <= most) {
        if (packed.size() < 2)
            return std::nullopt;
        const auto header = qFromLittleEndian<quint16>(packed.data());
        const qsizetype size = (header & 0x0fff) + 1;
        const bool hasSignature = (header & 0x7000) == 0x3000;
        const bool isCompressed = (header & 0x8000) != 0;
        if (!hasSignature || 2 + size > packed.size())
            return std::nullopt;

        const QByteArrayView body = packed.sliced(2, size);
        const auto chunk = isCompressed ? expandVbaTokens(body) : body.toByteArray();
        if (!chunk)
            return std::nullopt;
        result += *chunk;
        packed = packed.sliced(2 + size);
    }
    return result;
}

} // namespace combosheet
