target_sources(combosheet_ui PRIVATE
    commands.cpp
    document_files.cpp
    exports.cpp
    main_window.cpp
    message_bar.cpp
    phase_bar.cpp
    top_bar.cpp
    transport_bar.cpp
    workspace.cpp
)
