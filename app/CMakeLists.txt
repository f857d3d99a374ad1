add_executable(combosheet
    command.cpp
    console.cpp
    deal_command.cpp
    export_command.cpp
    main.cpp
    open_window.cpp
    run_command.cpp
    worksheet_command.cpp
)
target_compile_definitions(combosheet PRIVATE COMBOSHEET_VERSION="${PROJECT_VERSION}")
target_link_libraries(combosheet PRIVATE combosheet_ui Threads::Threads)

add_subdirectory(lab)
