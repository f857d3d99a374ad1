#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace combosheet::test {

/// While it exists, this process can make files but write only a few bytes to each.
struct FullDisk
{
#ifdef Q_OS_UNIX
    static constexpr bool IsPossible = true;

    FullDisk()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{40, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before); }

    rlimit before{};
#else
    static constexpr bool IsPossible = false;
#endif
};

} // namespace combosheet::test
