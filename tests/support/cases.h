#pragma once

#include <QJsonArray>
#include <QString>

#include <optional>

namespace combosheet::test {

/// A file of cases from the folder that COMBOSHEET_CASES names. Nothing if it is not there: the
/// public cases belong to other projects, and are not part of this one.
std::optional<QJsonArray> sharedCases(const QString &fileName);

/// A path in the source tree, such as "tests/fixtures/version1.json".
QString sourcePath(const QString &relativePath);

} // namespace combosheet::test
