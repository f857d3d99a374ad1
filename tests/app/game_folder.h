#pragma once

#include "tests/app/running.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace combosheet::test {

/// A temporary copy of tests/fixtures/games, or of another folder, in which to run the program.
class GameFolder
{
public:
    explicit GameFolder(const QString &original = {});

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString text(const QString &name) const { return contentsOf(path(name)); }
    void save(const QString &name, const QString &text) const;
    /// The test stops if the file lacks that text.
    void replace(const QString &name, const QString &before, const QString &after) const;
    int lineOf(const QString &name, const QString &words) const;

    /// The arguments have spaces between them.
    Outcome run(const QString &arguments) const;
    /// The verdict on each phase, after a short check.
    QJsonObject check(const QString &arguments) const;

private:
    QTemporaryDir m_folder;
};

/// "Count_Delete=wrong Drop_Combo=right", without the phases that are missing.
QString verdictsIn(const QJsonObject &phases);

} // namespace combosheet::test
