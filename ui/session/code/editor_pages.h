#pragma once

#include <QMap>
#include <QTextDocument>

#include <memory>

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
};

} // namespace combosheet
