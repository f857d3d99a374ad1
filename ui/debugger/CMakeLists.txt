target_sources(combosheet_ui PRIVATE
    breakpoint_edits.cpp
    breakpoints_page.cpp
    code_dock.cpp
    code_list.cpp
    history_page.cpp
    inspector_dock.cpp
    notes_page.cpp
    timeline.cpp
    variables_panel.cpp
)
