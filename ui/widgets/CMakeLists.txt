target_sources(combosheet_ui PRIVATE
    card_dock.cpp
    command_bar.cpp
    form_dialog.cpp
    job_bar.cpp
    orb_palette.cpp
    widgets.cpp
)
