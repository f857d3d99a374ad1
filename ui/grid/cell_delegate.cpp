#include "ui/grid/cell_delegate.h"

#include "ui/grid/layer_model.h"
#include "ui/painting/cell_painter.h"
#include "ui/theme/appearance.h"

#include <QPainter>

namespace combosheet {

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    auto look = index.data(LayerModel::LookRole).value<CellLook>();
    if (option.state & QStyle::State_Selected)
        look.add(CellLook::Selected);
    if (option.state & QStyle::State_HasFocus)
        look.add(CellLook::Current);

    constexpr qsizetype MostPixelsKept = 2'000'000;
    const double ratio = painter->device()->devicePixelRatio();
    const QSize size = option.rect.size() * ratio;
    if (size != m_imageSize || m_images.size() * size.width() * size.height() > MostPixelsKept) {
        m_images.clear();
        m_imageSize = size;
    }

    QPixmap &image = m_images[look.key()];
    if (image.isNull()) {
        image = QPixmap(size);
        image.setDevicePixelRatio(ratio);
        image.fill(currentTheme().card);
        QPainter imagePainter(&image);
        paintCell(imagePainter, QRect({}, option.rect.size()), look, currentTheme());
    }
    painter->drawPixmap(option.rect.topLeft(), image);
}

} // namespace combosheet
