#pragma once

#include <QMap>
#include <QTextDocument>

#include <memory>
#include <optional>

namespace combosheet {

/// What the Code view keeps while another view is on show.
struct EditorPages
{
    struct Page
    {
        std::shared_ptr<QTextDocument> text; ///< With its undo history.
        int caret = 0;
    };

    QMap<QString, Page> byName;
    QStringList watches;
    /// Where an undo or a redo has just changed the code: the module, and the position in it.
    std::optional<std::pair<QString, int>> placeToShow;
};

} // namespace combosheet
