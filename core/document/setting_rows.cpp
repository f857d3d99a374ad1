// Every shared option: its help, how it is read, and how it is printed.
#include "core/document/settings.h"

#include "core/engine/phase.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QRegularExpression>

namespace combosheet {

namespace {

void readSize(Setup &setup, const QString &, const QString &text)
{
    static const QRegularExpression form(QStringLiteral("^([0-9]{1,6})[xX×*]([0-9]{1,6})$"));
    const QRegularExpressionMatch match = form.match(text);
    const Size size{match.captured(1).toInt(), match.captured(2).toInt()};
    if (std::min(size.columns, size.rows) < 1 || std::max(size.columns, size.rows) > Size::MaxSide)
        fail(Tr::tr("size is \"%1\"; it must be columns x rows, from 1x1 to 30x30, such as 6x5.")
                 .arg(excerptOf(text)));
    setup.rules.size = size;
    setup.rules.hiddenRows = std::min(setup.rules.hiddenRows, size.rows - 1);
}

void readMove(Setup &setup, const QString &, const QString &text)
{
    static const QRegularExpression separator("[-,]");
    const Rules largest{.size = {Size::MaxSide, Size::MaxSide}};
    setup.move.clear();
    for (const QString &name : text.split(separator, Qt::SkipEmptyParts)) {
        const std::optional<Address> address = addressNamed(largest, name.toStdString());
        if (!address || address->layer != &BoardLayer)
            fail(Tr::tr("The move has \"%1\"; it must be cells of the board, such as D9-E9-E10.")
                     .arg(excerptOf(name)));
        setup.move.push_back(address->cell);
    }
}

QString printMove(const Setup &setup)
{
    QStringList path;
    for (const Cell cell : setup.move)
        path << toQString(nameOf(cell));
    return path.join('-');
}

void checkLetters(Setup &, const QString &, const QString &text)
{
    static const QRegularExpression symbols(R"(^(([^\s.,;|/#"'`()\[\]{}])(?!.*\2)){1,9}$)");
    if (!text.contains(symbols))
        fail(Tr::tr("letters is \"%1\"; it must be one to nine different symbols, such as ABCDEF, "
                    "and none of them a dot, separator, quote, bracket or #.")
                 .arg(excerptOf(text)));
}

void readSkyfall(Setup &setup, const QString &, const QString &text)
{
    Rules &rules = setup.rules;
    rules.queue.clear();
    if (text.compare(u"on", Qt::CaseInsensitive) == 0) {
        rules.skyfall = Skyfall::Random;
    } else if (text.isEmpty() || text.compare(u"off", Qt::CaseInsensitive) == 0) {
        rules.skyfall = Skyfall::Off;
    } else {
        rules.skyfall = Skyfall::Queue;
        for (const QChar letter : text) {
            const std::optional<Orb> orb = rules.game->orbFor(letter.toLatin1());
            if (!orb || orb == Orb::Empty)
                fail(Tr::tr("skyfall is \"%1\"; it must be on, off, or letters from %2.")
                         .arg(excerptOf(text), toQString(rules.game->allLetters())));
            rules.queue.push_back(*orb);
        }
    }
}

QString printSkyfall(const Setup &setup)
{
    const Rules &rules = setup.rules;
    if (rules.skyfall == Skyfall::Random)
        return "on";
    QString letters;
    for (const Orb orb : rules.queue)
        letters += QLatin1Char(rules.game->kindOf(orb)->letter);
    return rules.skyfall == Skyfall::Off || letters.isEmpty() ? "off" : letters;
}

/// The games have their own narrower limits, which validate() checks.
template<int Rules::*field, int least, int most>
Setting numberRow(const QString &key, QString (*help)())
{
    return {key, "N", help,
            [](Setup &setup, const QString &name, const QString &text) {
                setup.rules.*field = static_cast<int>(parseInteger(name, text, least, most));
            },
            [](const Setup &setup) { return QString::number(setup.rules.*field); }};
}

template<Methods::Choice choice>
Setting methodRow(const QString &key, QString (*help)())
{
    return {key, "M", help,
            [](Setup &setup, const QString &name, const QString &text) {
                setup.methods.*choice = parseKey(name, text, allMethods(choice))->key;
            },
            [](const Setup &setup) { return toQString(setup.methods.*choice); }};
}

QString methodKeys(Methods::Choice choice)
{
    return toQString(keysOf(allMethods(choice)));
}

} // namespace

const std::vector<Setting> &allSettings()
{
    // clang-format off
    static const std::vector<Setting> rows{
        {"rules", toQString(keysOf(games())).replace(", ", "|"),
         [] { return Tr::tr("The game (default: %1).").arg(toQString(defaultGame().key)); },
         [](Setup &, const QString &key, const QString &text) { parseKey(key, text, games()); },
         [](const Setup &setup) { return toQString(setup.rules.game->key); }, true},
        {"size", "COLSxROWS", [] { return Tr::tr("The board's size, up to 30x30."); }, readSize,
         [](const Setup &setup) { return toQString(nameOf(setup.rules.size)); }, true},
        {"seed", "S",
         [] { return Tr::tr("The number that decides the deal and the refill, from 0 to 4294967295 (default: 1)."); },
         [](Setup &setup, const QString &key, const QString &text) {
             setup.seed = static_cast<Seed>(parseInteger(key, text, 0, ~Seed()));
         },
         [](const Setup &setup) { return QString::number(setup.seed); }, true},
        {"skyfall", "on|off|LETTERS",
         [] { return Tr::tr("How gaps are refilled: at random (on), not at all (off), or with the colours that you list."); },
         readSkyfall, printSkyfall, true},
        numberRow<&Rules::colors, 2, LargestOrbValue>("colors",
            [] { return Tr::tr("How many colours the deal and the refill use."); }),
        numberRow<&Rules::minGroup, 2, 9>("min-group",
            [] { return Tr::tr("How many pieces a group needs to be cleared."); }),
        numberRow<&Rules::hiddenRows, 0, 2>("hidden-rows",
            [] { return Tr::tr("How many rows at the top are hidden, in a game that has hidden rows."); }),
        methodRow<&Methods::deal>("method",
            [] { return Tr::tr("How Color_First deals: %1.").arg(methodKeys(&Methods::deal)); }),
        methodRow<&Methods::scan>("scan",
            [] { return Tr::tr("How rows and columns of three are found: %1.").arg(methodKeys(&Methods::scan)); }),
        methodRow<&Methods::grouping>("grouping",
            [] { return Tr::tr("How groups are found: %1.").arg(methodKeys(&Methods::grouping)); }),
        {"passes", "N", [] { return Tr::tr("Make the sweep method stop after exactly this many passes."); },
         [](Setup &setup, const QString &key, const QString &text) {
             setup.methods.passes = parseInteger(key, text, 1, Methods::MaxPasses);
         },
         [](const Setup &setup) {
             return setup.methods.passes ? QString::number(*setup.methods.passes) : QString();
         }},
        {"move", "CELLS",
         [] { return Tr::tr("Make a move first: a path such as D9-E9-E10, or a swap such as D9-E9."); },
         readMove, printMove},
        {"digits", "from-zero|from-one",
         [] { return Tr::tr("Whether 0 is the first colour or an empty cell."); },
         [](Setup &, const QString &key, const QString &text) {
             if (!QStringList{"from-one", "from-zero"}.contains(text, Qt::CaseInsensitive))
                 failChoice(key, text, "from-one, from-zero");
         }},
        {"letters", "SYMBOLS",
         [] { return Tr::tr("The symbols that another program uses for the values 1, 2, 3..."); },
         checkLetters},
        {"board", "NAME", [] { return Tr::tr("Which board of a document to use (default: the first)."); },
         [](Setup &, const QString &, const QString &) {}},
    };
    // clang-format on
    return rows;
}

} // namespace combosheet
