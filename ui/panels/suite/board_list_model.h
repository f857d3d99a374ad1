#pragma once

#include "ui/panels/suite/suite_results.h"
#include "ui/session/stepping/notices.h"

#include <QAbstractTableModel>

namespace combosheet {

/// A row for each of the document's boards.
class BoardListModel : public QAbstractTableModel
{
public:
    enum Column { Picture, Name, Result, Expected, Verdict, ColumnCount };

    BoardListModel(Document &document, const SuiteResults &results, Notices &notices,
                   QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_rows;
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    static QSize pictureSize();

private:
    void refresh();
    QString textOf(const NamedBoard &board, int column) const;
    QVariant pictureOf(const NamedBoard &board) const;

    Document &m_document;
    const SuiteResults &m_results;
    Notices &m_notices;
    int m_rows = 0;
};

} // namespace combosheet
