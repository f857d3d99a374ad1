target_sources(combosheet_ui PRIVATE
    board_menu.cpp
    edit_menu.cpp
    file_menu.cpp
    help_menu.cpp
    lessons_menu.cpp
    run_menu.cpp
    view_menu.cpp
)
