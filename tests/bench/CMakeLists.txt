if(benchmark_FOUND)
    add_executable(combosheet_bench EXCLUDE_FROM_ALL resolver_bench.cpp)
    target_link_libraries(combosheet_bench PRIVATE combosheet_lab benchmark::benchmark)
endif()

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/window/CMakeLists.txt)
    add_subdirectory(window)
endif()
