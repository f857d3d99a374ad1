# Qt6 Widgets and Qt6 Test are enough to build. Every other library switches one feature on.
include(FeatureSummary)

option(COMBOSHEET_QT_ONLY "Ignore every optional library" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
find_package(Threads REQUIRED)

if(NOT COMBOSHEET_QT_ONLY)
    find_package(Qt6Svg QUIET)
    find_package(Qt6LinguistTools QUIET)
    find_package(hwy CONFIG QUIET)
    find_package(rapidcheck CONFIG QUIET)
    find_package(benchmark CONFIG QUIET)
    # libzip's own CMake package is fatal unless its command-line tools are installed too.
    find_package(PkgConfig QUIET)
    if(PkgConfig_FOUND)
        pkg_check_modules(xlsxwriter QUIET IMPORTED_TARGET xlsxwriter)
        pkg_check_modules(libzip QUIET IMPORTED_TARGET libzip)
        pkg_check_modules(libgsf QUIET IMPORTED_TARGET libgsf-1)
        pkg_check_modules(cgif QUIET IMPORTED_TARGET cgif)
        pkg_check_modules(libpng QUIET IMPORTED_TARGET libpng)
    endif()
endif()

if(xlsxwriter_FOUND)
    # On Debian 13 it brings minizip's folder, whose zip.h would hide that of libzip.
    list(FILTER xlsxwriter_INCLUDE_DIRS EXCLUDE REGEX minizip)
    set_property(TARGET PkgConfig::xlsxwriter PROPERTY INTERFACE_INCLUDE_DIRECTORIES
                 "${xlsxwriter_INCLUDE_DIRS}")
endif()
if(libzip_FOUND AND (libgsf_FOUND OR WIN32))
    set(xlsm_FOUND TRUE)
endif()
# A cross build runs the build machine's own lrelease.
if(Qt6LinguistTools_FOUND)
    set(lrelease Qt6::lrelease)
elseif(CMAKE_CROSSCOMPILING AND NOT COMBOSHEET_QT_ONLY)
    find_program(lrelease lrelease PATHS "${QT_HOST_PATH}" PATH_SUFFIXES lib/qt6/bin bin
                 NO_DEFAULT_PATH)
endif()
if(lrelease)
    set(lrelease_FOUND TRUE)
endif()

add_feature_info("Excel export" xlsxwriter_FOUND "package libxlsxwriter-dev")
add_feature_info("Excel import, and zips of a class" libzip_FOUND "package libzip-dev")
add_feature_info("Macros from .xlsm" xlsm_FOUND "packages libgsf-1-dev and libzip-dev")
add_feature_info("SVG export" Qt6Svg_FOUND "package qt6-svg-dev")
add_feature_info("GIF export" cgif_FOUND "package libcgif-dev")
add_feature_info("Quicker large PNGs" libpng_FOUND "package libpng-dev")
add_feature_info("Fast resolver" hwy_FOUND "package libhwy-dev")
add_feature_info("Japanese" lrelease_FOUND "packages qt6-tools-dev and qt6-l10n-tools")
add_feature_info("Property tests" rapidcheck_FOUND "package librapidcheck-dev")
add_feature_info("Benchmarks" benchmark_FOUND "package libbenchmark-dev")

# A library of every source file under these folders, so that a new file needs no entry here.
# On Windows, a file NAME_windows.cpp takes the place of NAME.cpp.
function(combosheet_library target)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    set(unused ${sources})
    list(FILTER unused INCLUDE REGEX "_windows\\.cpp$")
    if(WIN32)
        # The macros of windows.h must not reach other files.
        set_source_files_properties(${unused} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        list(TRANSFORM unused REPLACE "_windows\\.cpp$" .cpp)
    endif()
    list(REMOVE_ITEM sources ${unused})
    add_library(${target} STATIC ${sources})
endfunction()

# Keeps SOURCES and links LIBRARIES if the variable named by IF is true, else keeps the MISSING file.
function(combosheet_optional target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "IF" "SOURCES;LIBRARIES;MISSING")
    if(${arg_IF})
        target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
        set(unused ${arg_MISSING})
    else()
        set(unused ${arg_SOURCES})
    endif()
    set_source_files_properties(${unused} PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()
