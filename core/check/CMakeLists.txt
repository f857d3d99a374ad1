add_library(combosheet_check STATIC check.cpp check_report.cpp program.cpp)
target_link_libraries(combosheet_check PUBLIC combosheet_lab Qt6::Core)
