target_sources(combosheet_ui PRIVATE
    answer_card.cpp
    lesson_bar.cpp
    lessons.cpp
    lessons_dock.cpp
    predict_dialog.cpp
)
