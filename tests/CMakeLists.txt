find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every suite, because linking is the slow part. CTest runs each on its own.
add_executable(combosheet_tests support/cases.cpp support/main.cpp)
set_target_properties(combosheet_tests PROPERTIES AUTOMOC ON)
set_source_files_properties(support/cases.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS COMBOSHEET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(combosheet_tests PRIVATE combosheet_ui Qt6::Test)
if(rapidcheck_FOUND)
    target_link_libraries(combosheet_tests PRIVATE rapidcheck)
endif()

# combosheet_suite(Class file.cpp [NEEDS variable]): without what it needs, a suite is listed
# as skipped.
function(combosheet_suite name source)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "NEEDS" "")
    if(arg_NEEDS AND NOT ${arg_NEEDS})
        add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "skipped: no ${arg_NEEDS}")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
        return()
    endif()
    target_sources(combosheet_tests PRIVATE ${source})
    add_test(NAME ${name} COMMAND combosheet_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

if(libzip_FOUND AND xlsxwriter_FOUND)
    set(libzip_and_xlsxwriter_FOUND TRUE)
    target_link_libraries(combosheet_tests PRIVATE PkgConfig::libzip)
endif()

foreach(folder model trace engine grouping games debug code document formats lab check teaching app ui
        resources web bench)
    add_subdirectory(${folder})
endforeach()
add_subdirectory(fuzz)
