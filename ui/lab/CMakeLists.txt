target_sources(combosheet_ui PRIVATE
    check_dialog.cpp
    find_dialog.cpp
    histogram.cpp
    lab_dialog.cpp
    stats_dialog.cpp
)
target_link_libraries(combosheet_ui PRIVATE combosheet_check)
