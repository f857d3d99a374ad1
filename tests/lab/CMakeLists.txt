target_link_libraries(combosheet_tests PRIVATE combosheet_check)

combosheet_suite(AnswersTest answers_test.cpp)
combosheet_suite(BreakpointTest breakpoint_test.cpp)
combosheet_suite(CheckTest check_test.cpp)
combosheet_suite(ConditionTest condition_test.cpp)
combosheet_suite(FastResolverTest fast_resolver_test.cpp NEEDS hwy_FOUND)
combosheet_suite(FindTest find_test.cpp)
combosheet_suite(LabCommandsTest lab_commands_test.cpp)
combosheet_suite(LabWindowTest lab_window_test.cpp)
combosheet_suite(StatsTest stats_test.cpp)
combosheet_suite(SweepTest sweep_test.cpp)

combosheet_suite(JapaneseTest japanese_test.cpp NEEDS Qt6LinguistTools_FOUND)
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(Qt6LinguistTools_FOUND AND Python3_FOUND)
    add_test(NAME TranslationsAreComplete
        COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/resources/translations/strings.py" check
                --lupdate $<TARGET_FILE:Qt6::lupdate>)
    add_test(NAME TranslationCheckCanFail
        COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/strings_test.py"
                $<TARGET_FILE:Qt6::lupdate>)
else()
    add_test(NAME TranslationsAreComplete
        COMMAND "${CMAKE_COMMAND}" -E echo "skipped: no lupdate or no Python")
    set_tests_properties(TranslationsAreComplete PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
endif()
