#include "ui/drawing/painting/cell_painter.h"
#include "ui/drawing/web/web_page.h"

#include <QTransform>

#include <set>

namespace combosheet {
namespace {

QString cssColorsOf(const Theme &theme)
{
    const std::pair<const char *, QColor> colors[] = {
        {"window", theme.window},          {"card", theme.card},
        {"border", theme.border},          {"header", theme.header},
        {"grid-line", theme.gridLine},     {"text", theme.text},
        {"muted", theme.mutedText},        {"faint", theme.faintText},
        {"accent", theme.accent},          {"on-accent", theme.onAccent},
        {"accent-tint", theme.accentTint}, {"good", theme.good},
        {"good-tint", theme.goodTint},     {"bad", theme.bad},
        {"bad-tint", theme.badTint},       {"note-tint", theme.noteTint},
        {"literal", theme.literal},
    };
    QString css = ":root{";
    for (const auto &[name, color] : colors)
        css += QString("--%1:%2;").arg(name, color.name());
    css += "}\n";
    QStringList rules;
    for (const Game *game : games()) {
        for (const OrbKind &kind : game->orbs) {
            const QColor color = theme.orb(kind.orb, kind.color);
            rules << QString(".color-%1{--orb:%2;--on-orb:%3;--orb-tint:%4;--symbol:%5;--rim:%6}\n")
                         .arg(QString::number(kind.orb == Orb::Empty ? 0 : kind.color),
                              color.name(), Theme::onOrb(color).name(), theme.orbTint(color).name(),
                              Theme::symbolOn(color).name(), Theme::rimOf(color).name());
        }
    }
    rules.removeDuplicates();
    return css + rules.join("");
}

QString cssShapeOf(Symbol symbol)
{
    const QTransform toPercent(50, 0, 0, 50, 50, 50);
    QStringList corners;
    for (const QPointF corner : shapeOf(symbol).toFillPolygon(toPercent))
        corners << QString::number(qRound(corner.x())) + "% " + QString::number(qRound(corner.y()))
                       + '%';
    return QString(".symbol-%1{--shape:polygon(evenodd,%2)}\n")
        .arg(QString::number(static_cast<int>(symbol)), corners.join(','));
}

} // namespace

QString pageStyle()
{
    QString css = cssColorsOf(themeOf(ThemeId::Light)) + "@media (prefers-color-scheme:dark){"
                  + cssColorsOf(themeOf(ThemeId::Dark)) + "}\n";
    std::set<Symbol> written{Symbol::None};
    for (const Game *game : games()) {
        for (const OrbKind &kind : game->orbs) {
            if (written.insert(kind.symbol).second)
                css += cssShapeOf(kind.symbol);
        }
    }
    return css;
}

} // namespace combosheet
