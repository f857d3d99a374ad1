#include "core/document/settings.h"

#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

/// Under gravity, empty top rows come and go freely. Nothing else may differ from the size.
static Board fittedTo(const Board &cells, Size size, const Game &game)
{
    if (cells.size() == size)
        return cells;
    const std::optional<Board> fitted = withTopRowsFitted(cells, size);
    if (!game.hasGravity || !fitted)
        fail(Tr::tr("The board is %1 (columns x rows), but the size is set to %2.")
                 .arg(toQString(nameOf(cells.size())), toQString(nameOf(size))));
    return *fitted;
}

void Settings::set(const QString &key, const QString &text)
{
    const auto setting = std::ranges::find(allSettings(), key, &Setting::key);
    if (setting == allSettings().end()) {
        QStringList keys;
        for (const Setting &known : allSettings())
            keys << known.key;
        fail(Tr::tr("\"%1\" is not a setting. The settings are: %2.")
                 .arg(excerptOf(key), keys.join(", ")));
    }
    // A fault is told at once, but a queue's letters depend on a game that may be named later.
    if (Setup scratch; key != "skyfall")
        setting->read(scratch, key, text);
    m_texts[key] = text;
}

Settings Settings::with(const QString &key, const QString &text) const
{
    Settings changed = *this;
    changed.set(key, text);
    return changed;
}

Settings Settings::without(const QString &key) const
{
    Settings changed = *this;
    changed.m_texts.remove(key);
    return changed;
}

const Game &Settings::game() const
{
    const Game *named = m_texts.isEmpty() ? nullptr : gameNamed(text("rules").toStdString());
    return named ? *named : defaultGame();
}

std::optional<Size> Settings::size() const
{
    if (!has("size"))
        return std::nullopt;
    Setup scratch;
    std::ranges::find(allSettings(), "size", &Setting::key)->read(scratch, "size", text("size"));
    return scratch.rules.size;
}

Settings Settings::forManyBoards() const
{
    Settings marked = *this;
    marked.m_isForManyBoards = true;
    return marked;
}

Settings Settings::overriddenBy(const Settings &stronger) const
{
    Settings merged = *this;
    if (!has("rules") || !stronger.spares(game()))
        merged.m_texts.insert(stronger.m_texts);
    return merged;
}

Setup Settings::appliedTo(Setup setup) const
{
    if (&game() != setup.rules.game && has("rules")) {
        Setup switched = setup.cells ? typedSetup(*setup.cells) : dealtSetup();
        switched.seed = setup.seed;
        setup = switched;
    }
    for (const Setting &setting : allSettings()) {
        if (has(setting.key))
            setting.read(setup, setting.key, text(setting.key));
    }
    if (setup.cells)
        setup.cells = fittedTo(*setup.cells, setup.rules.size, *setup.rules.game);
    validate(setup);
    return setup;
}

Setup Settings::typedSetup(const Board &cells) const
{
    Setup setup = Setup::defaults(game());
    const int fewestRows = setup.rules.game->hasGravity ? setup.rules.size.rows : 1;
    setup.rules.size = {cells.size().columns, std::max(cells.size().rows, fewestRows)};
    setup.cells = cells;
    return appliedTo(setup);
}

QList<std::pair<QString, QString>> settingsOf(const Setup &setup, bool isBrief)
{
    const Setup usual = Setup::typed(*setup.rules.game, Board(setup.rules.size));
    QList<std::pair<QString, QString>> pairs;
    for (const Setting &setting : allSettings()) {
        const QString text = setting.print ? setting.print(setup) : QString();
        if (!text.isEmpty()
            && (!isBrief || setting.isAlwaysPrinted || text != setting.print(usual)))
            pairs.emplaceBack(setting.key, text);
    }
    return pairs;
}

QString settingsLine(const Setup &setup)
{
    QString line = "# combosheet";
    for (const auto &[key, value] : settingsOf(setup, true))
        line += ' ' + key + '=' + value;
    return line;
}

std::optional<Settings> parseSettingsLine(const QString &line)
{
    // A spreadsheet may have quoted the line, padded it with separators, or split it into cells.
    static const QRegularExpression start(
        R"(^[\s,;"]*+('?#|//|')[\s,;"']*+combosheet(?![^\s,;"']))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gap(R"([\s,;"']++)");
    static const QRegularExpression equals(R"( ?= ?)");
    const QRegularExpressionMatch match = start.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const QString rest = line.sliced(match.capturedEnd()).simplified().replace(equals, "=");
    const QStringList words = rest.split(gap, Qt::SkipEmptyParts);
    if (!words.isEmpty() && !rest.contains('='))
        return std::nullopt; // A comment that happens to begin with the program's name.
    Settings settings;
    for (const QString &word : words) {
        if (!word.contains('='))
            fail(Tr::tr("\"%1\" is not a setting such as size=6x5.").arg(excerptOf(word)));
        settings.set(word.section('=', 0, 0).toLower(), word.section('=', 1));
    }
    return settings;
}

} // namespace combosheet
