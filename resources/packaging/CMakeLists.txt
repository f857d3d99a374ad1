# `cmake --install`, and the Debian package. Lessons, manual and translations are in the program.
include(GNUInstallDirs)

install(TARGETS combosheet BUNDLE DESTINATION .)
install(DIRECTORY ../examples DESTINATION "${CMAKE_INSTALL_DATADIR}/combosheet"
        PATTERN __pycache__ EXCLUDE)
if(WIN32 OR APPLE)
    return()
endif()

install(FILES combosheet.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES combosheet.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
set(manPage "${CMAKE_CURRENT_BINARY_DIR}/combosheet.1")
configure_file(combosheet.1.in "${manPage}" @ONLY)
file(ARCHIVE_CREATE OUTPUT "${manPage}.gz" PATHS "${manPage}" FORMAT raw COMPRESSION GZip)
install(FILES "${manPage}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# A package must name a maintainer: the last commit's author, unless -DCPACK_PACKAGE_CONTACT says.
if(NOT CPACK_PACKAGE_CONTACT)
    execute_process(COMMAND git log -1 "--format=%an <%ae>" OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT
                    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME combosheet)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_DESCRIPTION
    "ComboSheet steps through the algorithms of Puzzle & Dragons and Puyo Puyo
one cell at a time, with every intermediate result on a sheet. It has lessons,
a debugger, exports, and commands that make test boards and check programs.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as it runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-dejavu-core, fonts-noto-core, fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3)
include(CPack)
