#include "ui/panels/grid/orb_palette.h"

#include "core/io/tr.h"
#include "ui/drawing/painting/cell_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace combosheet {

class OrbPalette::Swatch : public QAbstractButton
{
public:
    Swatch(const OrbKind &kind, const Game &game) : m_look(orbLook(kind.orb, game))
    {
        setText(kind.orb == Orb::Empty ? QString("Del")
                                       : QString("%1 %2").arg(valueOf(kind.orb)).arg(kind.letter));
        setToolTip(toQString(kind.name()));
        setAccessibleName(toolTip());
        setObjectName(QString("swatch-") + kind.name.english());
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(zoomed(54));
        setMaximumWidth(zoomed(56));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    Orb orb() const { return m_look.orb; }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || hasFocus() || underMouse()) {
            painter.setPen(theme.accent);
            painter.setBrush(isChecked() ? theme.accentTint : theme.card);
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        const double side = std::min(width(), zoomed(38));
        const QRectF face((width() - side) / 2, (zoomed(40) - side) / 2, side, side);
        paintFace(painter, face, m_look, theme);
        painter.setPen(theme.mutedText);
        painter.setBrush(Qt::NoBrush);
        if (orb() == Orb::Empty)
            painter.drawEllipse(face.center(), side * 0.39, side * 0.39);
        painter.setFont(textFont(zoomed(11)));
        painter.drawText(rect().adjusted(0, zoomed(36), 0, 0), Qt::AlignCenter, text());
    }

private:
    CellLook m_look;
};

OrbPalette::OrbPalette()
{
    makeRow(this, 0, 0);
}

void OrbPalette::setGame(const Game &game)
{
    if (std::exchange(m_game, &game) == &game)
        return;
    qDeleteAll(std::exchange(m_swatches, {}));
    std::vector<OrbKind> kinds = game.orbs;
    std::ranges::rotate(kinds, kinds.begin() + 1); // The eraser goes last.
    for (const OrbKind &kind : kinds) {
        auto *swatch = new Swatch(kind, game);
        connect(swatch, &Swatch::clicked, this, [this, swatch] { emit picked(swatch->orb()); });
        layout()->addWidget(swatch);
        m_swatches.push_back(swatch);
    }
}

void OrbPalette::setChosen(std::optional<Orb> orb)
{
    for (Swatch *swatch : m_swatches)
        swatch->setChecked(swatch->orb() == orb);
}

QIcon iconOf(Orb orb, const Game &game)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintFace(painter, pixmap.rect(), orbLook(orb, game), currentTheme());
    painter.end();
    return pixmap;
}

} // namespace combosheet
