# The exported web pages, in a real browser. tests/run installs these tools where it can.
find_program(NODE_PROGRAM node)
find_program(CHROMIUM_PROGRAM NAMES chromium chromium-browser google-chrome)
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
set(playwright "${CMAKE_CURRENT_SOURCE_DIR}/node_modules/playwright-core")

foreach(suite Run Lesson Feedback)
    if(NODE_PROGRAM AND CHROMIUM_PROGRAM AND Python3_FOUND AND EXISTS "${playwright}"
       AND NOT CMAKE_CROSSCOMPILING)
        string(TOLOWER "${suite}.test.js" file)
        add_test(NAME Web${suite}Test COMMAND "${NODE_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
        set(variables "COMBOSHEET=$<TARGET_FILE:combosheet>" "COMBOSHEET_CHROMIUM=${CHROMIUM_PROGRAM}"
                      "COMBOSHEET_JAPANESE=$<$<BOOL:${lrelease_FOUND}>:1>")
        set_tests_properties(Web${suite}Test PROPERTIES TIMEOUT 900 ENVIRONMENT "${variables}")
    else()
        add_test(NAME Web${suite}Test COMMAND "${CMAKE_COMMAND}" -E echo
                 "skipped: needs Node.js, Chromium, Python, and `npm ci` in tests/web")
        set_tests_properties(Web${suite}Test PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
    endif()
endforeach()
