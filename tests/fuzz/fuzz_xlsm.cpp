#include "core/code/files/compound_file.h"
#include "core/code/files/macro_workbook.h"
#include "core/code/files/vba_project.h"
#include "tests/fuzz/fuzzing.h"

namespace combosheet::test {

/// A changed zip nearly always fails its checksum, so an input may also be any of the layers inside
/// one. Start from a workbook and its xl/vbaProject.bin.
void fuzzWith(const QByteArray &input)
{
    if (input.startsWith("PK"))
        unlessRefused([&] { return readMacroWorkbook(input); });
    else if (input.startsWith(CompoundFile::Signature))
        unlessRefused([&] { return readVbaProject(input); });
    else
        parseVbaDirectory(decompressVba(input, SourceFile::MaxBytes).value_or(input));
}

} // namespace combosheet::test

// libgsf leaks a few names when it gives up on a damaged directory. The sanitizer chooses this
// name. NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char *__lsan_default_suppressions()
{
    return "leak:libglib-2.0";
}
