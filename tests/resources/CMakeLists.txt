combosheet_suite(DocsTest docs_test.cpp)
combosheet_suite(JapaneseTest japanese_test.cpp NEEDS lrelease_FOUND)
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

find_program(APT_GET_PROGRAM apt-get)
if(APT_GET_PROGRAM AND Python3_FOUND AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME SetUpWaitsForApt
        COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/apt_lock_test.py")
    set_tests_properties(SetUpWaitsForApt PROPERTIES TIMEOUT 300)
endif()
