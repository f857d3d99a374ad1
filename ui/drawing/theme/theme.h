#pragma once

#include "core/model/board.h"

#include <QColor>
#include <QFont>

namespace combosheet {

enum class ThemeId { Light, Dark, HighContrast };

/// Every colour of the window and of exported pictures.
struct Theme
{
    QColor window;
    QColor card;
    QColor border;
    QColor track; ///< Behind a row of choices, whose words must stand out from it.
    QColor header;
    QColor gridLine;
    QColor text;
    QColor mutedText;
    QColor faintText;
    QColor accent;
    QColor onAccent;
    QColor accentTint;
    QColor good;
    QColor goodTint;
    QColor bad;
    QColor badTint;
    QColor noteTint;
    QColor literal;      ///< Numbers and strings in code.
    double tintStrength; ///< How much of an orb's colour a numbered cell takes on.

    /// An empty cell has no colour but the card's.
    QColor orb(Orb orb, QRgb color) const { return orb == Orb::Empty ? card : QColor(color); }
    /// For a number on an orb's colour.
    static QColor onOrb(const QColor &color);
    /// An orb that is nearly white needs a dark symbol and a rim. Any other has a white symbol.
    static QColor symbolOn(const QColor &color);
    static QColor rimOf(const QColor &color);
    QColor orbTint(const QColor &color) const;
};

const Theme &themeOf(ThemeId id);

QFont textFont(double pixelSize, bool isBold = false);
QFont codeFont(double pixelSize);

} // namespace combosheet
