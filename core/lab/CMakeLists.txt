add_library(combosheet_lab STATIC
    breakpoint_hits.cpp
    cell_history.cpp
    condition.cpp
    condition_parser.cpp
    condition_tokens.cpp
    totals.cpp
)
target_link_libraries(combosheet_lab PUBLIC combosheet_engine Threads::Threads)
