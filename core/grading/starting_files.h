#pragma once

#include "core/model/source.h"

#include <QSet>
#include <QStringList>

namespace combosheet {

/// A file that a student has handed in, with the modules in it.
struct CodeFile
{
    QString path;
    std::vector<SourceFile> code;
};

// These go by the text, because nothing may run yet.
/// In lower case.
QSet<QString> phasesWrittenIn(const std::vector<SourceFile> &code);
bool imports(const SourceFile &importer, const QString &path);

/// The file to start from, joined by the modules of those that belong with it. A note names any
/// that might have been meant instead.
CodeFile startAmong(std::vector<CodeFile> files, QStringList &notes);

} // namespace combosheet
