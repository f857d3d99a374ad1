#include "ui/drawing/theme/appearance.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QScreen>
#include <QStyle>

namespace combosheet {
namespace {

ThemeId themeInForce = ThemeId::Light;
int zoomInForce = 100;

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faintText);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.header);
    palette.setColor(QPalette::Highlight, theme.accentTint);
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

/// Fills in the colour names and zooms the lengths of widgets.qss.
QString styleSheetOf(const Theme &theme)
{
    QFile file(":/drawing/theme/widgets.qss");
    const QString source =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QHash<QString, QColor> colors{
        {"window", theme.window},         {"card", theme.card},
        {"border", theme.border},         {"track", theme.track},
        {"header", theme.header},         {"text", theme.text},
        {"mutedText", theme.mutedText},   {"faintText", theme.faintText},
        {"accent", theme.accent},         {"onAccent", theme.onAccent},
        {"accentTint", theme.accentTint}, {"good", theme.good},
        {"goodTint", theme.goodTint},     {"bad", theme.bad},
        {"badTint", theme.badTint},       {"noteTint", theme.noteTint}};

    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(R"(@(\w+)|(\d+)px)").globalMatch(source)) {
        filled += source.mid(copied, match.capturedStart() - copied);
        filled += match.hasCaptured(1) ? colors.value(match.captured(1)).name()
                                       : QString("%1px").arg(zoomed(match.captured(2).toInt()));
        copied = match.capturedEnd();
    }
    return filled + source.mid(copied);
}

} // namespace

void applyAppearance(ThemeId theme, int zoomPercent)
{
    if (theme == themeInForce && zoomPercent == zoomInForce && !qApp->styleSheet().isEmpty())
        return;
    themeInForce = theme;
    zoomInForce = zoomPercent;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(currentTheme()));
    qApp->setStyleSheet(styleSheetOf(currentTheme()));
    // Last, since a new style brings back Windows' own fonts for menus and lists.
    QApplication::setFont(textFont(zoomed(13)));
}

int largestZoomOn(const QScreen &screen)
{
    constexpr QSize LeastRoom(900, 560);
    const QSize room = screen.availableSize();
    const int tenths =
        std::min(10 * room.width() / LeastRoom.width(), 10 * room.height() / LeastRoom.height());
    return std::max(100, 10 * tenths);
}

const Theme &currentTheme()
{
    return themeOf(themeInForce);
}

int zoomed(double pixels)
{
    return qRound(pixels * zoomInForce / 100);
}

} // namespace combosheet
