#pragma once

#include "core/model/game.h"

#include <QWidget>

namespace combosheet {

/// A row of a game's orbs to pick from, each over the keys that type it, and an eraser.
class OrbPalette : public QWidget
{
    Q_OBJECT

public:
    /// A short one shows no keys, and a colour that is seldom needed only while that is chosen.
    enum Length { Full, Short };

    explicit OrbPalette(Length length = Full);

    QList<Orb> leftOut() const;

    void setRules(const Rules &rules);
    void setChosen(std::optional<Orb> orb);

signals:
    void picked(combosheet::Orb orb);

private:
    class Swatch;

    Length m_length;
    const Game *m_game = nullptr;
    int m_colors = 0;
    std::vector<Swatch *> m_swatches;
};

/// For lists and menus.
QIcon iconOf(Orb orb, const Game &game);

} // namespace combosheet
