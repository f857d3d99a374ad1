target_sources(combosheet_ui PRIVATE
    export_options.cpp
    settings_dialogs.cpp
)

add_subdirectory(../lab lab)
