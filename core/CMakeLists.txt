add_library(combosheet_engine INTERFACE)
add_subdirectory(lab)
add_subdirectory(formats)
