#pragma once

#include "core/formats/catalog/reader.h"
#include "core/formats/catalog/writers.h"
#include "core/model/letters.h"

#include <algorithm>

namespace combosheet::test {

inline ExportJob exportJobFor(const Setup &setup)
{
    return {{{{.name = "Test", .setup = setup}}}, std::make_shared<Run>(setup)};
}

inline QByteArray exportedAs(const QString &key, const ExportJob &job)
{
    const std::vector<Format> formats = coreFormats();
    return std::ranges::find(formats, key, &Format::key)->write(job, Progress::unwatched()).bytes;
}

/// The board's letters without a field's empty top rows, or "error: " and the message.
inline QString outcomeOfReading(const QByteArray &bytes, const QString &options = {})
{
    try {
        const Setup setup = readBytes(bytes, *parseSettingsLine("# combosheet " + options)).setup();
        const Game &game = *setup.rules.game;
        QStringList rows = QString::fromStdString(toLetters(*setup.cells, game)).split('/');
        while (game.hasGravity && rows.size() > 1 && rows.first().count('.') == rows.first().size())
            rows.removeFirst();
        return rows.join('/');
    } catch (const Error &error) {
        return QString("error: ") + error.what();
    }
}

} // namespace combosheet::test
