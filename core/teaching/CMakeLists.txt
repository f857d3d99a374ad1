add_library(combosheet_teaching STATIC
    lesson_reader.cpp
    lesson_writer.cpp
    practice_board.cpp
    prediction.cpp
)
target_link_libraries(combosheet_teaching PUBLIC combosheet_formats combosheet_lab)
