# The engine and the lab need nothing but C++20. Their files reuse names such as Visit, and Highway
# compiles its file several times over, so neither has a unity build.
combosheet_library(combosheet_engine model trace engine grouping games play)
combosheet_library(combosheet_lab debug lab)
set_target_properties(combosheet_engine combosheet_lab PROPERTIES UNITY_BUILD OFF)
target_link_libraries(combosheet_lab PUBLIC combosheet_engine Threads::Threads)
combosheet_optional(combosheet_lab IF hwy_FOUND LIBRARIES hwy::hwy
    SOURCES lab/fast/fast_resolver.cpp MISSING lab/fast/fast_resolver_missing.cpp)
# The hot files are optimised in every build type, so that any build measures true.
if(NOT MSVC)
    set_source_files_properties(lab/fast/board_block.cpp lab/fast/fast_resolver.cpp
        lab/fast/fast_resolver_missing.cpp lab/stats.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
if(MINGW)
    # GCC does not align the stack for wide vectors on Windows (its bug 54412).
    target_compile_options(combosheet_lab PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

combosheet_library(combosheet_formats io document formats)
target_link_libraries(combosheet_formats PUBLIC combosheet_engine combosheet_resources Qt6::Core)
combosheet_optional(combosheet_formats IF libzip_FOUND LIBRARIES PkgConfig::libzip
    SOURCES formats/workbooks/xlsx_reader.cpp formats/workbooks/zip_archive.cpp
            formats/workbooks/seal.cpp formats/archives/zip_files.cpp
    MISSING formats/workbooks/xlsx_reader_missing.cpp formats/archives/zip_files_missing.cpp)
combosheet_optional(combosheet_formats IF xlsxwriter_FOUND LIBRARIES PkgConfig::xlsxwriter
    SOURCES formats/workbooks/xlsx_book.cpp formats/workbooks/xlsx_writer.cpp
            formats/workbooks/suite_writer.cpp
    MISSING formats/workbooks/xlsx_writer_missing.cpp)

combosheet_library(combosheet_code code)
target_link_libraries(combosheet_code PUBLIC combosheet_formats)
combosheet_optional(combosheet_code IF xlsm_FOUND LIBRARIES $<IF:$<BOOL:${WIN32}>,ole32,PkgConfig::libgsf>
    SOURCES code/files/compound_file.cpp code/files/compound_file_windows.cpp
            code/files/macro_workbook.cpp code/files/vba_project.cpp
    MISSING code/files/macro_workbook_missing.cpp)

combosheet_library(combosheet_teaching check grading teaching)
target_link_libraries(combosheet_teaching PUBLIC combosheet_code combosheet_lab)
