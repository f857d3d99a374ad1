combosheet_library(combosheet_ui .)
set_target_properties(combosheet_ui PROPERTIES AUTOMOC ON)
target_link_libraries(combosheet_ui PUBLIC combosheet_resources combosheet_teaching Qt6::Widgets)
qt_add_resources(combosheet_ui style_sheet FILES drawing/theme/widgets.qss PREFIX /)
combosheet_optional(combosheet_ui IF Qt6Svg_FOUND LIBRARIES Qt6::Svg
                    SOURCES drawing/pictures/svg.cpp MISSING drawing/pictures/svg_missing.cpp)
combosheet_optional(combosheet_ui IF cgif_FOUND LIBRARIES PkgConfig::cgif
                    SOURCES drawing/pictures/gif.cpp MISSING drawing/pictures/gif_missing.cpp)
combosheet_optional(combosheet_ui IF libpng_FOUND LIBRARIES PkgConfig::libpng
                    SOURCES drawing/pictures/quick_png.cpp MISSING drawing/pictures/quick_png_missing.cpp)
