#pragma once

#include "core/model/source.h"

#include <QString>

// Python can do whatever its user can, so it runs only once they have agreed to that very code.
// This is kept in their settings: a document cannot vouch for itself.
namespace combosheet {

bool needsAgreement(const std::vector<SourceFile> &code);
QString fingerprintOf(const std::vector<SourceFile> &code);

/// Code that needs no agreement always may.
bool mayRun(const std::vector<SourceFile> &code);
void agreeTo(const std::vector<SourceFile> &code);
/// For work in progress, which a crash may interrupt. Only the latest draft is remembered.
void agreeToDraft(const std::vector<SourceFile> &code);

} // namespace combosheet
