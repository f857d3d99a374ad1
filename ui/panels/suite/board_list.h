#pragma once

#include "ui/panels/suite/suite_results.h"
#include "ui/session/commands/commands.h"
#include "ui/session/files/exports.h"

#include <QFrame>

class QLabel;
class QSortFilterProxyModel;
class QToolButton;
class QTreeView;

namespace combosheet {

/// The document's boards as a suite: what each gives, and whether that is expected.
class BoardList : public QFrame
{
public:
    BoardList(Document &document, const SuiteResults &results, Exports &exports, Notices &notices,
              Commands &commands);

    /// Their places in the document, in order.
    QList<int> selectedBoards() const;

private:
    class Rows;

    void fillExportMenu(QMenu &menu);
    void showMenu(QPoint position, Commands &commands);
    void followDocument();
    void sumUp();

    Document &m_document;
    const SuiteResults &m_results;
    Exports &m_exports;
    Notices &m_notices;
    QSortFilterProxyModel *m_filtered;
    QTreeView *m_rows;
    QLabel *m_summary;
    QToolButton *m_export;
    bool m_isFollowing = false;
};

} // namespace combosheet
