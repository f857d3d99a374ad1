#include "ui/drawing/pictures/picture_formats.h"

const combosheet::PictureWriter combosheet::GifWriter = nullptr;
