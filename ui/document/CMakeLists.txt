target_sources(combosheet_ui PRIVATE
    document.cpp
    job.cpp
    playhead.cpp
    preferences.cpp
    recovery.cpp
    session.cpp
)
