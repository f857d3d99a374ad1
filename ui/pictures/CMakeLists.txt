target_sources(combosheet_ui PRIVATE
    pdf.cpp
    picture.cpp
    picture_formats.cpp
    png.cpp
    slides.cpp
    worksheet.cpp
)
combosheet_optional(combosheet_ui IF Qt6Svg_FOUND
                    SOURCES svg.cpp LIBRARIES Qt6::Svg MISSING svg_missing.cpp)
combosheet_optional(combosheet_ui IF cgif_FOUND
                    SOURCES gif.cpp LIBRARIES PkgConfig::cgif MISSING gif_missing.cpp)
