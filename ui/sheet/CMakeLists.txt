target_sources(combosheet_ui PRIVATE
    board_card.cpp
    board_tabs.cpp
    combos_card.cpp
    formula_bar.cpp
    session_grid.cpp
    sheet_area.cpp
    wave_delegate.cpp
)
