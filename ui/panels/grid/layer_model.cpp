#include "ui/panels/grid/layer_model.h"

#include "core/io/tr.h"

namespace combosheet {

void LayerModel::display(const std::shared_ptr<const Snapshot> &snapshot, const Layer *layer)
{
    const bool keepsShape = m_snapshot && layer == m_layer && snapshot->rules().size == size()
                            && snapshot->rules().game == m_snapshot->rules().game;
    if (!keepsShape)
        beginResetModel();
    m_snapshot = snapshot;
    m_layer = layer;
    if (keepsShape)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

int LayerModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : size().rows;
}

int LayerModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : size().columns;
}

QVariant LayerModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Address address{m_layer, {index.row(), index.column()}};
    switch (role) {
    case LookRole:
        return QVariant::fromValue(m_snapshot->lookAt(address));
    case Qt::DisplayRole:
        return m_snapshot->sheet()[address] == 0 ? QVariant() : m_snapshot->sheet()[address];
    case Qt::AccessibleTextRole:
        return (QStringList(toQString(nameOf(m_snapshot->rules(), address)))
                + m_snapshot->remarksOn(address, Snapshot::Brief))
            .join(", ");
    default:
        return {};
    }
}

QVariant LayerModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || !m_snapshot)
        return {};
    const Cell corner = sheetCell(m_snapshot->rules(), {m_layer, {}});
    return orientation == Qt::Horizontal ? toQString(columnName(corner.column + section))
                                         : QString::number(corner.row + section + 1);
}

} // namespace combosheet
