#pragma once

#include "core/engine/setup.h"

#include <QStringList>
#include <QUrl>

// How each of the other simulators spells a board in a link.
namespace combosheet {

struct LinkContent
{
    Board board;
    std::vector<Cell> move;
    std::optional<int> hiddenRows;
    bool hasForeignMoves = false;
    std::optional<int> minGroup;
};

struct LinkSite
{
    QString key;
    QString name;
    const Game *game;
    QStringList hosts;
    LinkContent (*read)(const QUrl &);
    QString (*write)(const Setup &);
    QString (*noteOn)(const Setup &) = nullptr; ///< What the site makes differently, if anything.
};

const std::vector<LinkSite> &linkSites();

} // namespace combosheet
