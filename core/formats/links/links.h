#pragma once

#include "core/document/settings.h"
#include "core/formats/links/link_sites.h"

// Share links of other simulators. The board is in the link itself: nothing is ever fetched.
namespace combosheet {

/// The first web address in a text.
std::optional<QString> findLink(const QString &text);

/// Null for an unknown site.
const Game *gameOfLink(const QString &link);
/// Throws Error for an unknown site, a short link, or a piece that we lack.
Setup readLink(const QString &link, const Settings &overrides, QStringList &notes);
/// The setup has typed cells. Throws Error, naming the cell, if the link cannot hold them.
QString writeLink(const LinkSite &site, const Setup &setup);

} // namespace combosheet
