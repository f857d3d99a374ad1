target_sources(combosheet_ui PRIVATE
    export_options.cpp
    settings_dialogs.cpp
)

