add_library(combosheet_formats STATIC
    clipboard_text.cpp
    json_document.cpp
    moment.cpp
    safe_save.cpp
    settings.cpp
)
target_link_libraries(combosheet_formats PUBLIC combosheet_engine Qt6::Core)
