target_sources(combosheet_ui PRIVATE
    compare_dialog.cpp
    help.cpp
    presentation.cpp
    trial_pane.cpp
)
