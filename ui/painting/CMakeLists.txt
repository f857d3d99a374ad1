target_sources(combosheet_ui PRIVATE
    cell_painter.cpp
    code_painter.cpp
    grid_painter.cpp
    guides.cpp
    snapshot.cpp
    symbols.cpp
)
