#include "ui/drawing/widgets/side_window.h"

#include "ui/drawing/theme/appearance.h"

namespace combosheet {

SideWindow::SideWindow(QWidget *owner, const QString &title, QSize size) : QDialog(owner)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    resize(QSize(zoomed(size.width()), zoomed(size.height())).boundedTo(owner->window()->size()));
}

} // namespace combosheet
