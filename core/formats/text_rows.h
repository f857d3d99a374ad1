#pragma once

#include "core/formats/settings.h"

namespace combosheet {

/// A line of text, a part of one between slashes, or a row of a worksheet, cut into cells.
struct TextRow
{
    enum class Kind {
        Blank,
        Bare,  ///< Only separators.
        Orbs,  ///< Every cell is an orb of some game, or blank.
        Other, ///< A title, or a row with a mistake in it.
    };

    int line = 0; ///< Counted from 1.
    QString text;
    QStringList cells;
    bool isDelimited = false; ///< By commas, semicolons or tabs, so its cells can be blank.
    bool isJoined = false;    ///< It shares its line with others.
    Kind kind = Kind::Blank;

    int width() const { return static_cast<int>(cells.size()); }
    /// Sets `kind` from the cells.
    void classify();
};

using TextRows = QList<TextRow>;

struct SplitText
{
    TextRows rows; ///< Without comments.
    std::optional<Settings> settings;

    /// Takes the settings from the first comment that is a settings line.
    void obey(const QString &comment, int line);
};

/// Cuts text in its plainForm() into rows and cells. Throws Error for a faulty settings line.
SplitText splitText(const QString &text);

/// Whether a line is one that splitText() leaves out.
bool isComment(const QString &line);

/// A layer's name, or words with a number: never a row, however much it looks like one.
bool isPlainlyTitle(const QString &text);
bool isLayerName(const QString &text);

} // namespace combosheet
