target_sources(combosheet PRIVATE
    batch_command.cpp
    board_lines.cpp
    check_command.cpp
    find_command.cpp
    lab_commands.cpp
    stats_command.cpp
)
target_link_libraries(combosheet PRIVATE combosheet_check)
