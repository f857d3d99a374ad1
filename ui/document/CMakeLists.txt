target_sources(combosheet_ui PRIVATE
    document.cpp
    job.cpp
    lesson_player.cpp
    playhead.cpp
    preferences.cpp
    recovery.cpp
    session.cpp
)
