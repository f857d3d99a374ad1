target_sources(combosheet_ui PRIVATE
    cell_delegate.cpp
    grid_box.cpp
    grid_overlay.cpp
    grid_view.cpp
    layer_card.cpp
    layer_model.cpp
    scenes.cpp
)
