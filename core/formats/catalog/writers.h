#pragma once

#include "core/formats/format.h"

namespace combosheet {

/// The formats that need no drawing, titled in the current language.
std::vector<Format> coreFormats();

/// A writer of bare bytes, with a note that the job alone decides.
Format::Writer withNote(const Format::Writer &write,
                        const std::function<QString(const ExportJob &)> &noteOn);

/// For a format that gives the results of all boards, which the built-in phases work out.
QString noteOnUnusedCode(const ExportJob &job);

} // namespace combosheet
