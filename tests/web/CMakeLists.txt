# The exported web pages, in real browsers. tests/run installs these tools where it can.
find_program(NODE_PROGRAM node)
find_program(CHROMIUM_PROGRAM NAMES chromium chromium-browser google-chrome)
# Ubuntu's "firefox" is a snap, which cannot read the pages that the tests write.
find_program(FIREFOX_PROGRAM firefox-esr)
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
set(playwright "${CMAKE_CURRENT_SOURCE_DIR}/node_modules/playwright-core")

function(combosheet_web_suite name file browser)
    if(NODE_PROGRAM AND ${browser}_PROGRAM AND Python3_FOUND AND EXISTS "${playwright}"
       AND NOT CMAKE_CROSSCOMPILING)
        add_test(NAME ${name} COMMAND "${NODE_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
        set(variables "COMBOSHEET=$<TARGET_FILE:combosheet>"
                      "COMBOSHEET_${browser}=${${browser}_PROGRAM}"
                      "COMBOSHEET_JAPANESE=$<$<BOOL:${lrelease_FOUND}>:1>")
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${variables}")
    else()
        add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo
                 "skipped: needs Node.js, ${browser}, Python, and `npm ci` in tests/web")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
    endif()
endfunction()

foreach(suite Sight Run Lesson Attempts Feedback)
    string(TOLOWER "${suite}.test.js" file)
    combosheet_web_suite(Web${suite}Test ${file} CHROMIUM)
endforeach()
# Browsers differ in layout and in storage, so those suites run in Firefox too.
foreach(suite Sight Attempts Feedback)
    string(TOLOWER "${suite}.test.js" file)
    combosheet_web_suite(Web${suite}FirefoxTest ${file} FIREFOX)
endforeach()
