#pragma once

#include "core/debug/variables.h"
#include "ui/drawing/theme/theme.h"

class QPainter;

namespace combosheet {

/// The variables of one moment, ours or those of somebody's own code. What the last step changed is
/// lit and framed.
struct VariablesPicture
{
    VariablesPicture() = default;
    explicit VariablesPicture(const Cursor &cursor, bool withWork = false);

    int heightFor(int width) const;
    void paint(QPainter &painter, int width, const Theme &theme) const;
    /// "name = value", a line each.
    QStringList lines() const;

    std::vector<BuiltInVariable> builtIn;
    std::vector<ShownVariable> own;
};

} // namespace combosheet
