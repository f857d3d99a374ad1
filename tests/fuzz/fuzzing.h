#pragma once

#include "core/model/text.h"

#include <QByteArray>

#include <cstdlib>
#include <optional>

namespace combosheet::test {

/// Each fuzzer defines this. Any exception that it lets out is a finding.
void fuzzWith(const QByteArray &input);

/// Nothing if the input is refused with an Error, as bad input should be.
template<typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const Error &) {
        return std::nullopt;
    }
}

inline void require(bool holds)
{
    if (!holds)
        std::abort();
}

} // namespace combosheet::test

// Each fuzzer is one source file, so this is defined once. libFuzzer chooses the name.
// NOLINTNEXTLINE(misc-definitions-in-headers,readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    combosheet::test::fuzzWith(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
