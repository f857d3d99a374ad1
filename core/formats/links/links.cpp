#include "core/formats/links/links.h"

#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

namespace {

const LinkSite *siteOf(const QUrl &url)
{
    const QString host = url.host().startsWith("www.") ? url.host().sliced(4) : url.host();
    const auto found = std::ranges::find_if(
        linkSites(), [&](const LinkSite &site) { return site.hosts.contains(host); });
    return found == linkSites().end() ? nullptr : &*found;
}

[[noreturn]] void failUnknownSite(const QUrl &url)
{
    QStringList names;
    for (const LinkSite &site : linkSites())
        names << site.name;
    fail(Tr::tr("ComboSheet does not know links to \"%1\", and fetches nothing. It reads links "
                "of: %2.")
             .arg(excerptOf(url.host()), names.join(", ")));
}

void requireGame(const LinkSite &site, const Game *game)
{
    if (game != site.game)
        fail(Tr::tr("A %1 link holds a %2 board, but the rules are set to %3.")
                 .arg(site.name, toQString(site.game->key), toQString(game->key)));
}

} // namespace

std::optional<QString> findLink(const QString &text)
{
    // Chat programs drop the scheme, and put brackets or a full stop around the rest. Orb letters
    // alone are no host: JRDL.JP/ begins a board with a jammer and a poison orb.
    static const QRegularExpression address(
        R"((https?://|(?<![\w.-])(?![rbgldhjpm.]+/)[a-z][a-z0-9.-]{1,40}\.(com|net|jp|io)/)([!#-&*-;=?-~]|\([\d,]++\))*+)",
        QRegularExpression::CaseInsensitiveOption);
    QString link = address.match(text).captured();
    static const QRegularExpression bareLayout(R"(\blayout=\d[!#-&*-;=?-~]*+)");
    if (link.isEmpty() && text.contains(bareLayout))
        link = "serizawa.web5.jp/?" + bareLayout.match(text).captured();
    if (link.isEmpty())
        return std::nullopt;
    while (QStringView(u".,;!]`*").contains(link.back()))
        link.chop(1);
    link.replace("&amp;", "&");
    return link.startsWith("http", Qt::CaseInsensitive) ? link : "https://" + link;
}

const Game *gameOfLink(const QString &link)
{
    const LinkSite *site = siteOf(QUrl(link));
    return site ? site->game : nullptr;
}

Setup readLink(const QString &link, const Settings &given, QStringList &notes)
{
    const QUrl url(link);
    if (!siteOf(url))
        failUnknownSite(url);
    const LinkSite &site = *siteOf(url);
    const Settings overrides = given.spares(*site.game) ? Settings() : given;
    requireGame(site, overrides.has("rules") ? &overrides.game() : site.game);
    const LinkContent content = site.read(url);
    Setup setup = Setup::typed(*site.game, content.board);
    setup.move = content.move;
    setup.rules.hiddenRows = content.hiddenRows.value_or(setup.rules.hiddenRows);
    setup.rules.minGroup = content.minGroup.value_or(setup.rules.minGroup);
    if (content.hasForeignMoves)
        notes << Tr::tr("Left out the link's moves: this is the board before them.");
    return overrides.appliedTo(setup);
}

QString writeLink(const LinkSite &site, const Setup &setup)
{
    requireGame(site, setup.rules.game);
    return site.write(setup);
}

} // namespace combosheet
