#pragma once

#include <QTabBar>

namespace combosheet {

class Document;

/// A tab for each of the document's boards, like a workbook's sheets.
class BoardTabs : public QTabBar
{
public:
    explicit BoardTabs(Document &document);

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    void followDocument();

    Document &m_document;
};

} // namespace combosheet
