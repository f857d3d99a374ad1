#pragma once

#include <QDialog>

namespace combosheet {

/// A window that stays open beside the work. It goes when it is closed, or when its owner does.
class SideWindow : public QDialog
{
public:
    /// The size is zoomed, and is never more than the main window's.
    SideWindow(QWidget *owner, const QString &title, QSize size);
};

} // namespace combosheet
