#include "ui/drawing/theme/theme.h"

namespace combosheet {

static bool isNearlyWhite(const QColor &color)
{
    return qGray(color.rgb()) > 210;
}

QColor Theme::symbolOn(const QColor &color)
{
    return isNearlyWhite(color) ? QColor(0x596275) : QColor(Qt::white);
}

QColor Theme::rimOf(const QColor &color)
{
    return isNearlyWhite(color) ? QColor(0x98a0b0) : color;
}

QColor Theme::onOrb(const QColor &color)
{
    constexpr int LightestUnderWhite = 150;
    return qGray(color.rgb()) > LightestUnderWhite ? QColor(0x1c2130) : QColor(Qt::white);
}

QColor Theme::orbTint(const QColor &color) const
{
    const auto mix = [this](int from, int to) { return qRound(from + (to - from) * tintStrength); };
    const QColor added = color == card ? card : rimOf(color);
    return {mix(card.red(), added.red()), mix(card.green(), added.green()),
            mix(card.blue(), added.blue())};
}

const Theme &themeOf(ThemeId id)
{
    static const Theme themes[] = {
        {.window = 0xf3f5f9,
         .card = 0xffffff,
         .border = 0xd3d9e3,
         .track = 0xd3d9e3,
         .header = 0xeef0f4,
         .gridLine = 0xdde1e8,
         .text = 0x1c2130,
         .mutedText = 0x596275,
         .faintText = 0x98a0b0,
         .accent = 0x1d4ed8,
         .onAccent = 0xffffff,
         .accentTint = 0xdbe4fd,
         .good = 0x15803d,
         .goodTint = 0xe5f4ea,
         .bad = 0xd92d20,
         .badTint = 0xfde8e6,
         .noteTint = 0xfff5d6,
         .literal = 0xa3430f,
         .tintStrength = 0.34},
        {.window = 0x14171f,
         .card = 0x1f2430,
         .border = 0x3a4254,
         .track = 0x3a4254,
         .header = 0x2a3040,
         .gridLine = 0x343b4c,
         .text = 0xe9edf5,
         .mutedText = 0xa7b0c3,
         .faintText = 0x6c768c,
         .accent = 0x7aa2ff,
         .onAccent = 0x0d1320,
         .accentTint = 0x2c3c66,
         .good = 0x5ad48a,
         .goodTint = 0x1d3a2b,
         .bad = 0xff7a70,
         .badTint = 0x4a2426,
         .noteTint = 0x453b1c,
         .literal = 0xf2b179,
         .tintStrength = 0.45},
        {.window = 0xffffff,
         .card = 0xffffff,
         .border = QColor(Qt::black),
         .track = 0xd0d0d0,
         .header = 0xe4e4e4,
         .gridLine = 0x555555,
         .text = QColor(Qt::black),
         .mutedText = 0x1a1a1a,
         .faintText = 0x5c5c5c,
         .accent = 0x0026b3,
         .onAccent = 0xffffff,
         .accentTint = 0xc4d2ff,
         .good = 0x005a1e,
         .goodTint = 0xc9f2d4,
         .bad = 0xb30000,
         .badTint = 0xffd6d2,
         .noteTint = 0xffee99,
         .literal = 0x7a2e00,
         .tintStrength = 0.5},
    };
    return themes[static_cast<int>(id)];
}

static QFont fontOf(const QStringList &families, QFont::StyleHint hint, double pixelSize)
{
    QFont font(families);
    font.setStyleHint(hint);
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    return font;
}

// The Japanese face is named so that kanji are not drawn in their Chinese forms.
QFont textFont(double pixelSize, bool isBold)
{
    QFont font =
        fontOf({"Noto Sans", "Segoe UI", "Helvetica Neue", "Noto Sans CJK JP", "Yu Gothic UI"},
               QFont::SansSerif, pixelSize);
    font.setBold(isBold);
    return font;
}

QFont codeFont(double pixelSize)
{
    return fontOf({"DejaVu Sans Mono", "Consolas", "Menlo", "Noto Sans Mono CJK JP", "MS Gothic"},
                  QFont::Monospace, pixelSize);
}

} // namespace combosheet
