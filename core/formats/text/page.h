#pragma once

#include "core/document/settings.h"
#include "core/formats/text/alphabet.h"

namespace combosheet {

/// A line of text, a part of one, a list in source code, or a row of a worksheet.
struct TextRow
{
    /// What marks it out. Only a plain line can turn out to be a title.
    enum class Frame { Line, Slashes, Code };
    enum class Kind {
        Blank,
        Bare,  ///< Only separators.
        Orbs,  ///< Every cell is an orb of some game, or blank.
        Other, ///< A title, or a row with a mistake in it.
    };

    int line = 0; ///< Counted from 1.
    QString text;
    Frame frame = Frame::Line;
    QStringList cells;
    bool isDelimited = false; ///< Its cells stand between separators, so they can be blank.
    bool isHeading = false;   ///< A Markdown table's rule is under it.
    int firstColumn = 0;      ///< Where its cells begin on a worksheet.
    Kind kind = Kind::Blank;

    int width() const { return static_cast<int>(cells.size()); }
    bool isFramed() const { return frame != Frame::Line; }
    bool holdsOrbs() const { return kind == Kind::Orbs; }
    /// Sets `kind` from the cells.
    void classify(const Alphabet &alphabet);
};

using TextRows = QList<TextRow>;

/// A text or a worksheet on its way through the reader's stages.
struct Page
{
    explicit Page(const Settings &given) : overrides(given), settings(given) {}

    const Game &game() const { return settings.game(); }
    Alphabet alphabet() const { return {settings.text("letters"), &game()}; }
    /// The size that is set, or without one any of the game's usual sizes.
    bool expectsSize(Size size) const;
    /// "line 3", or on a worksheet "row 3".
    QString placeOf(int line) const;
    /// Takes the settings of a settings line. False for any other line; throws for a faulty one.
    bool obey(const QString &text, int line);

    TextRows rows;
    TextRows comments;
    Settings overrides;
    Settings settings; ///< The page's own, with the overrides in their place.
    bool hasSettingsLine = false;
    bool isWorksheet = false;
    bool hasRemarks = false; ///< Comments or code, which are passed over without a note.
    QStringList notes;
};

bool isLayerName(const QString &text);
/// A layer's name, or words with a number: never a row, however much it looks like one.
bool isPlainlyTitle(const QString &text);
/// 1, 2, 3... or D, E, F..., from any start.
bool isCounting(const QStringList &cells);

} // namespace combosheet
