#include "core/formats/links/link_sites.h"

#include "core/games/pad/pad.h"
#include "core/games/puyo/puyo.h"
#include "core/io/parsing.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace combosheet {

namespace {

/// A site's symbol for each of our values, from 0 to 9. A space where it has none.
using Symbols = QStringView;
constexpr Symbols DawnglareSymbols = u" RBGLDHJPM";
constexpr Symbols TheoryMakerSymbols = u" 02134576 ";
constexpr Symbols PuyopSymbols = u"013245 6  ";
constexpr Symbols NexusSymbols = u"045768 1  ";

constexpr Limits DawnglareSides{3, 9};
constexpr Size TheoryMakerSize{6, 5};
constexpr Size PuyopSize{6, 13};
constexpr QStringView PuyopAlphabet =
    u"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

[[noreturn]] void failShortLink()
{
    fail(Tr::tr("This is a short link: the board is kept on that site, and ComboSheet fetches "
                "nothing. Open it in a browser and copy the long link."));
}

/// Symbols in reading order. Under gravity, missing ones are empty cells at the top.
Board boardOfSymbols(const QString &text, Symbols symbols, Size size)
{
    const bool mayBeShort = symbols.first() != ' ';
    if (text.size() > size.area() || (text.size() < size.area() && !mayBeShort))
        fail(Tr::tr("The link has %1 cells, but a %2 board has %3.")
                 .arg(text.size())
                 .arg(toQString(nameOf(size)))
                 .arg(size.area()));
    const QString padded = text.rightJustified(size.area(), symbols.first());
    Board board(size);
    for (const Cell cell : readingOrder(size)) {
        const QChar symbol = padded[size.indexOf(cell)];
        const qsizetype value = symbols.indexOf(symbol, 0, Qt::CaseInsensitive);
        if (value < 0 || symbol == ' ')
            fail(Tr::tr("The link has \"%1\" at %2: a piece that ComboSheet lacks, such as a bomb, "
                        "an iron puyo or a hard puyo.")
                     .arg(excerptOf(symbol), toQString(nameOf(cell))));
        board[cell] = orbOf(static_cast<int>(value));
    }
    return board;
}

[[noreturn]] void failUnheldCell(const Setup &setup, Cell cell)
{
    const OrbKind *kind = setup.rules.game->kindOf((*setup.cells)[cell]);
    fail(Tr::tr("That site's links cannot hold cell %1 (%2).")
             .arg(toQString(nameOf(cell)), toQString(kind->name())));
}

QString symbolsOf(const Setup &setup, Symbols symbols)
{
    QString text;
    for (const Cell cell : readingOrder(setup.rules.size)) {
        text += symbols[valueOf((*setup.cells)[cell])];
        if (text.back() == ' ')
            failUnheldCell(setup, cell);
    }
    return text;
}

void requireSize(bool isHeld, const Setup &setup, const QString &sizes)
{
    if (!isHeld)
        fail(Tr::tr("That site's links cannot hold a %1 board, only %2.")
                 .arg(toQString(nameOf(setup.rules.size)), sizes));
}

QString withoutLeadingZeros(const QString &text)
{
    static const QRegularExpression zeros("^0+(?=.)");
    return QString(text).remove(zeros);
}

QString queryText(const QUrl &url, const QString &key)
{
    const QUrlQuery query(url);
    if (!query.hasQueryItem(key))
        fail(Tr::tr("The link holds no board: it has no \"%1\".").arg(key + '='));
    return query.queryItemValue(key, QUrl::FullyDecoded);
}

int queryNumber(const QUrl &url, const QString &key, Limits limits, int usual)
{
    if (!QUrlQuery(url).hasQueryItem(key))
        return usual;
    return static_cast<int>(parseInteger(key, queryText(url, key), limits.least, limits.most));
}

LinkContent readDawnglare(const QUrl &url)
{
    const QUrlQuery query(url);
    if (query.hasQueryItem("s") && !query.hasQueryItem("patt"))
        failShortLink();
    const Size size{queryNumber(url, "width", DawnglareSides, 6),
                    queryNumber(url, "height", DawnglareSides, 5)};
    const QString replay = query.queryItemValue("replay", QUrl::FullyDecoded);
    std::vector<Cell> move;
    for (const QString &index : replay.split(QRegularExpression("[|.]"), Qt::SkipEmptyParts)) {
        const Cell cell =
            size.cellAt(static_cast<int>(parseInteger("replay", index, 0, size.area() - 1)));
        if (move.empty() || move.back() != cell)
            move.push_back(cell);
    }
    if (move.size() == 1)
        move.clear(); // An orb that was picked up and put down again.
    return {boardOfSymbols(queryText(url, "patt"), DawnglareSymbols, size), move};
}

/// As Dawnglare's, but mincombo is the largest group that does not vanish. Three in a row are
/// needed in any case.
LinkContent readPuzzled(const QUrl &url)
{
    LinkContent content = readDawnglare(url);
    const int tooFew = queryNumber(url, "mincombo", {0, Pad.minGroup.most - 1}, 0);
    content.minGroup = std::max(Pad.defaultRules.minGroup, tooFew + 1);
    return content;
}

QString writeDawnglare(const Setup &setup)
{
    const Size size = setup.rules.size;
    requireSize(DawnglareSides.contains(size.columns) && DawnglareSides.contains(size.rows), setup,
                Tr::tr("3x3 to 9x9"));
    const QString link = QString("https://pad.dawnglare.com/?height=%1&width=%2&patt=%3")
                             .arg(size.rows)
                             .arg(size.columns)
                             .arg(symbolsOf(setup, DawnglareSymbols));
    QStringList replay;
    for (const Cell cell : setup.move)
        replay << QString::number(size.indexOf(cell));
    return replay.isEmpty() ? link : link + "&replay=" + replay.join('|');
}

LinkContent readTheoryMaker(const QUrl &url)
{
    const QString route = QUrlQuery(url).queryItemValue("route", QUrl::FullyDecoded);
    return {.board = boardOfSymbols(queryText(url, "layout"), TheoryMakerSymbols, TheoryMakerSize),
            .hasForeignMoves = !route.section(',', 1).isEmpty()};
}

QString writeTheoryMaker(const Setup &setup)
{
    requireSize(setup.rules.size == TheoryMakerSize, setup, "6x5");
    // The site ignores a layout that comes without a route.
    return "http://serizawa.web5.jp/puzzdra_theory_maker/index.html?layout="
           + symbolsOf(setup, TheoryMakerSymbols) + "&route=05,";
}

/// FIELD[_MOVES], where each character of FIELD is two cells as octal digits.
LinkContent readPuyopField(const QString &text)
{
    const QString field = text.section('_', 0, 0);
    if (field.contains('~') || field.contains('='))
        fail(Tr::tr("The link is in the ~ or = form, which ComboSheet does not read."));
    QString digits;
    for (const QChar character : field) {
        const qsizetype pair = PuyopAlphabet.indexOf(character);
        if (pair < 0)
            fail(Tr::tr("The link's field has \"%1\"; only letters and digits are allowed there.")
                     .arg(excerptOf(character)));
        digits += QString::number(pair, 8).rightJustified(2, '0');
    }
    return {.board = boardOfSymbols(digits, PuyopSymbols, PuyopSize),
            .hasForeignMoves = !text.section('_', 1).isEmpty()};
}

QString puyopFieldOf(const Setup &setup)
{
    const Size size = setup.rules.size;
    requireSize(size.columns == PuyopSize.columns, setup, "6x13");
    for (const Cell cell : readingOrder({size.columns, std::max(0, size.rows - PuyopSize.rows)})) {
        if ((*setup.cells)[cell] != Orb::Empty)
            failUnheldCell(setup, cell);
    }
    const QString digits = symbolsOf(setup, PuyopSymbols);
    QString field;
    for (qsizetype index = 0; index < digits.size(); index += 2)
        field += PuyopAlphabet[digits.sliced(index, 2).toInt(nullptr, 8)];
    return withoutLeadingZeros(field);
}

LinkContent readPuyop(const QUrl &url)
{
    if (!url.path().startsWith("/s/"))
        fail(Tr::tr("The link holds no board: it has no \"%1\".").arg("/s/"));
    return readPuyopField(url.path().section('/', 2, 2));
}

LinkContent readIshikawa(const QUrl &url)
{
    if (!url.hasQuery())
        fail(Tr::tr("The link holds no board: it has no \"%1\".").arg('?'));
    return readPuyopField(url.query(QUrl::FullyDecoded).section('&', 0, 0));
}

LinkContent readNexus(const QUrl &link)
{
    if (link.path().contains("/chain/") || QUrlQuery(link).hasQueryItem("id"))
        failShortLink();
    // The older forms are chain=(w,h,hr)... and ??(w,h,hr)...
    static const QRegularExpression older(
        R"((?:^\?|chain=(?=\())(?:\((\d+),(\d+)(?:,(\d+))?\))?(\w*))");
    QUrl url = link;
    if (const auto match = older.match(link.query(QUrl::FullyDecoded)); match.hasMatch()) {
        QUrlQuery query{{"chain", match.captured(4)}};
        for (const auto &[key, group] : {std::pair("w", 1), {"h", 2}, {"hr", 3}}) {
            if (match.hasCaptured(group))
                query.addQueryItem(key, match.captured(group));
        }
        url.setQuery(query);
    }
    const int hidden = queryNumber(url, "hr", Puyo.hiddenRows, 1);
    const Size size{queryNumber(url, "w", {1, Size::MaxSide}, 6),
                    queryNumber(url, "h", {1, Size::MaxSide - hidden}, 12) + hidden};
    return {boardOfSymbols(queryText(url, "chain"), NexusSymbols, size), {}, hidden};
}

QString writeNexus(const Setup &setup)
{
    // The site silently changes any other size.
    const Rules &rules = setup.rules;
    const int visibleRows = rules.size.rows - rules.hiddenRows;
    requireSize(Limits{3, 16}.contains(rules.size.columns) && Limits{6, 26}.contains(visibleRows),
                setup, Tr::tr("3 to 16 columns and 6 to 26 visible rows"));
    return QString("https://puyonexus.com/chainsim/?w=%1&h=%2%3&chain=%4")
        .arg(rules.size.columns)
        .arg(visibleRows)
        .arg(rules.hiddenRows == 2 ? "&hr=2" : "",
             withoutLeadingZeros(symbolsOf(setup, NexusSymbols)));
}

QString noteOnNexus(const Setup &setup)
{
    return setup.rules.hiddenRows > 0 ? QString()
                                      : Tr::tr("Puyo Nexus always has a hidden row, so the link "
                                               "has an empty one above the field.");
}

} // namespace

const std::vector<LinkSite> &linkSites()
{
    // clang-format off
    static const std::vector<LinkSite> sites{
        {"dawnglare", "Dawnglare", &Pad, {"pad.dawnglare.com", "candyninja001.github.io"},
         readPuzzled, writeDawnglare},
        {"theory-maker", "Theory maker", &Pad, {"serizawa.web5.jp"},
         readTheoryMaker, writeTheoryMaker},
        {"puyop", "puyop", &Puyo, {"puyop.com"}, readPuyop,
         [](const Setup &setup) { return "https://www.puyop.com/s/" + puyopFieldOf(setup); }},
        {"ishikawa", "Ishikawa", &Puyo, {"ishikawapuyo.net", "ips.karou.jp"}, readIshikawa,
         [](const Setup &setup) {
             return "https://ishikawapuyo.net/simu/pe.html?" + puyopFieldOf(setup);
         }},
        {"nexus", "Puyo Nexus", &Puyo, {"puyonexus.com"}, readNexus, writeNexus,
         noteOnNexus},
    };
    // clang-format on
    return sites;
}

} // namespace combosheet
