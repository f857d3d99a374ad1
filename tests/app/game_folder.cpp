#include "tests/app/game_folder.h"

#include "core/io/safe_save.h"
#include "tests/support/cases.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace combosheet::test {

GameFolder::GameFolder(const QString &original)
{
    const QDir home(original.isEmpty() ? sourcePath("tests/fixtures/games") : original);
    for (QDirIterator files(home.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        save(home.relativeFilePath(file), contentsOf(file));
    }
}

void GameFolder::save(const QString &name, const QString &text) const
{
    QFileInfo(path(name)).dir().mkpath(".");
    saveFile(path(name), text.toUtf8());
}

void GameFolder::replace(const QString &name, const QString &before, const QString &after) const
{
    if (!text(name).contains(before))
        qFatal("%s has no %s", qPrintable(name), qPrintable(before));
    save(name, text(name).replace(before, after));
}

int GameFolder::lineOf(const QString &name, const QString &words) const
{
    return static_cast<int>(text(name).section(words, 0, 0).count('\n')) + 1;
}

Outcome GameFolder::run(const QString &arguments) const
{
    return runComboSheet(arguments.split(' '), {}, m_folder.path());
}

QJsonObject GameFolder::check(const QString &arguments) const
{
    const Outcome outcome = run("check --json --boards 12 --code " + arguments);
    if (outcome.output.isEmpty())
        qWarning("%s", qPrintable(outcome.errors));
    return QJsonDocument::fromJson(outcome.output.toUtf8())["phases"].toObject();
}

QString verdictsIn(const QJsonObject &phases)
{
    QStringList verdicts;
    for (const QString &key : phases.keys()) {
        if (const QString verdict = phases[key]["verdict"].toString(); verdict != "missing")
            verdicts << key + '=' + verdict;
    }
    return verdicts.join(' ');
}

} // namespace combosheet::test
