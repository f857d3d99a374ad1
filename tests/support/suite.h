#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace combosheet::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char *name, const SuiteFactory &create);

} // namespace combosheet::test

/// Adds a Qt Test class to the one test program: `combosheet_tests NAME [Qt Test options]`.
#define COMBOSHEET_SUITE(Class)                                                                    \
    [[maybe_unused]] static const bool is##Class##Registered =                                     \
        combosheet::test::registerSuite(#Class, [] { return std::make_unique<Class>(); });
