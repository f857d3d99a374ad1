if(benchmark_FOUND)
    add_executable(combosheet_bench EXCLUDE_FROM_ALL resolver_bench.cpp)
    target_link_libraries(combosheet_bench PRIVATE combosheet_lab benchmark::benchmark)
endif()

add_executable(combosheet_window_bench EXCLUDE_FROM_ALL window_bench.cpp)
target_link_libraries(combosheet_window_bench PRIVATE combosheet_ui)
