cmake_minimum_required(VERSION 3.22)
project(ComboSheet VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Spreadsheet-style debugger for match-puzzle algorithms")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(COMBOSHEET_WERROR "Treat compiler warnings as errors" OFF)
option(COMBOSHEET_QUICK_BUILD "Optimise only the code that needs no Qt: the engine and the lab" OFF)

include(.cmake/dependencies.cmake)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${COMBOSHEET_WERROR}>:/WX>)
else()
    # Designated initialisers leave out the fields that keep their defaults.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers $<$<BOOL:${COMBOSHEET_WERROR}>:-Werror>)
    # The hot files ask for -O3 themselves. Elsewhere it only compiles longer, and makes GCC 12
    # warn wrongly (-Wrestrict) about joining strings.
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    if(COMBOSHEET_QUICK_BUILD)
        target_compile_options(Qt6::Core INTERFACE -O0)
    endif()
endif()
if(MINGW)
    # Unity chunks have many sections, and the limits on users' code assume Linux's 8 MiB of stack.
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(LINKER:--stack,8388608)
    # GCC would keep values in the registers that this file's copy of an inline function leaves
    # alone. The linker may choose another file's copy, and the results are then silently wrong.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
endif()
include_directories("${PROJECT_SOURCE_DIR}")

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(resources/packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

feature_summary(WHAT ENABLED_FEATURES DISABLED_FEATURES)
