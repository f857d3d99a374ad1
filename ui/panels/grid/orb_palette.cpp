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
    Swatch(const OrbKind &kind, const Game &game, Length length)
        : m_look(orbLook(kind.orb, game)), m_length(length)
    {
        setText(kind.orb == Orb::Empty ? QString("Del")
                                       : QString("%1 %2").arg(valueOf(kind.orb)).arg(kind.letter));
        setAccessibleName(toQString(kind.name()));
        setToolTip(QString("%1 (%2)").arg(accessibleName(), text()));
        setObjectName(QString("swatch-") + kind.name.english());
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        if (isWord())
            return {fontMetrics().horizontalAdvance(Tr::tr("Empty")) + zoomed(26), zoomed(38)};
        return m_length == Full ? QSize(zoomed(52), zoomed(54)) : QSize(zoomed(42), zoomed(38));
    }
    QSize minimumSizeHint() const override
    {
        return isWord() ? sizeHint() : QSize(1, sizeHint().height());
    }

    Orb orb() const { return m_look.orb; }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isLit = isChecked() || hasFocus() || underMouse();
        const QRectF frame =
            QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            - (isWord() ? QMargins(zoomed(4), zoomed(5), 0, zoomed(5)) : QMargins());
        painter.setPen(isLit ? theme.accent : theme.border);
        painter.setBrush(isChecked() ? theme.accentTint : theme.card);
        if (isLit || isWord())
            painter.drawRoundedRect(frame, 6, 6);
        painter.setPen(theme.text);
        if (isWord())
            return painter.drawText(frame, Qt::AlignCenter, Tr::tr("Empty"));

        const double side = std::min(width(), zoomed(38));
        const QRectF face((width() - side) / 2, (zoomed(38) - side) / 2, side, side);
        paintFace(painter, face, m_look, theme);
        painter.setPen(theme.mutedText);
        painter.setBrush(Qt::NoBrush);
        if (orb() == Orb::Empty)
            painter.drawEllipse(face.center(), side * 0.39, side * 0.39);
        painter.setFont(textFont(zoomed(11)));
        if (m_length == Full)
            painter.drawText(rect().adjusted(0, zoomed(36), 0, 0), Qt::AlignCenter, text());
    }

private:
    bool isWord() const { return m_length == Short && orb() == Orb::Empty; }

    CellLook m_look;
    Length m_length;
};

OrbPalette::OrbPalette(Length length) : m_length(length)
{
    makeRow(this, 0, 0)->setAlignment(Qt::AlignHCenter);
}

void OrbPalette::setRules(const Rules &rules)
{
    const Game &game = *rules.game;
    m_colors = rules.colors;
    if (std::exchange(m_game, &game) == &game)
        return;
    qDeleteAll(std::exchange(m_swatches, {}));
    std::vector<OrbKind> kinds = game.orbs;
    std::ranges::rotate(kinds, kinds.begin() + 1); // The eraser goes last.
    for (const OrbKind &kind : kinds) {
        auto *swatch = new Swatch(kind, game, m_length);
        connect(swatch, &Swatch::clicked, this, [this, swatch] { emit picked(swatch->orb()); });
        layout()->addWidget(swatch);
        m_swatches.push_back(swatch);
    }
}

void OrbPalette::setChosen(std::optional<Orb> orb)
{
    const QList<Orb> hidden = leftOut();
    for (Swatch *swatch : m_swatches) {
        swatch->setChecked(swatch->orb() == orb);
        swatch->setVisible(swatch->isChecked() || !hidden.contains(swatch->orb()));
    }
}

QList<Orb> OrbPalette::leftOut() const
{
    constexpr int AlwaysRoomFor = 6;
    QList<Orb> orbs;
    for (const OrbKind &kind : m_game->orbs) {
        if (m_length == Short
            && (!kind.isDealt || valueOf(kind.orb) > std::max(m_colors, AlwaysRoomFor)))
            orbs << kind.orb;
    }
    return orbs;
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
