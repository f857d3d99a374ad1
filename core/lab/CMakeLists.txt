add_library(combosheet_lab STATIC
    answer_reader.cpp
    answers.cpp
    breakpoint_hits.cpp
    bulk.cpp
    cell_history.cpp
    condition.cpp
    condition_parser.cpp
    condition_tokens.cpp
    fast/board_block.cpp
    find.cpp
    parallel.cpp
    shrink.cpp
    stats.cpp
    test_boards.cpp
    totals.cpp
)
target_link_libraries(combosheet_lab PUBLIC combosheet_engine Threads::Threads)
combosheet_optional(combosheet_lab IF hwy_FOUND LIBRARIES hwy::hwy
    SOURCES fast/fast_resolver.cpp MISSING fast/fast_resolver_missing.cpp)

# Highway compiles its file several times over, so it cannot share a unity build.
set_target_properties(combosheet_lab PROPERTIES UNITY_BUILD OFF)
# The hot files are optimised in every build type, so that any build measures true.
if(NOT MSVC)
    set_source_files_properties(fast/board_block.cpp fast/fast_resolver.cpp
        fast/fast_resolver_missing.cpp stats.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
