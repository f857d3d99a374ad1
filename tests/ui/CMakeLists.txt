target_sources(combosheet_tests PRIVATE window_driver.cpp)

combosheet_suite(DebuggerTest debugger_test.cpp)
combosheet_suite(FilesTest files_test.cpp)
combosheet_suite(MonkeyTest monkey_test.cpp)
combosheet_suite(SheetTest sheet_test.cpp)
combosheet_suite(TeachingTest teaching_test.cpp)
