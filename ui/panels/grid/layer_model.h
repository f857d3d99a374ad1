#pragma once

#include "ui/drawing/painting/snapshot.h"

#include <QAbstractTableModel>

namespace combosheet {

/// One layer of a snapshot as a table, with the sheet's own column letters and row numbers.
class LayerModel : public QAbstractTableModel
{
public:
    static constexpr int LookRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void display(const std::shared_ptr<const Snapshot> &snapshot, const Layer *layer);
    /// Null until something is shown.
    const Snapshot *snapshot() const { return m_snapshot.get(); }
    const Layer *layer() const { return m_layer; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Size size() const { return m_snapshot ? m_snapshot->rules().size : Size(); }

    std::shared_ptr<const Snapshot> m_snapshot;
    const Layer *m_layer = &BoardLayer;
};

} // namespace combosheet
