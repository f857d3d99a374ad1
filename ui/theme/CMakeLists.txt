target_sources(combosheet_ui PRIVATE
    appearance.cpp
    theme.cpp
)
