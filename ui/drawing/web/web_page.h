#pragma once

#include "core/formats/format.h"

namespace combosheet {

/// A run, or a lesson, as one HTML file: a recording, and the player of resources/web.
Format webPageFormat();

} // namespace combosheet
