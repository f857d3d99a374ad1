#pragma once

#include "ui/drawing/painting/code_painter.h"

#include <QListWidget>

namespace combosheet {

/// Lines of pseudocode, sized to fit, with one lit and a margin for breakpoints.
class CodeList : public QListWidget
{
    Q_OBJECT

public:
    static constexpr int LitRole = Qt::UserRole;
    static constexpr int DotRole = Qt::UserRole + 1;

    explicit CodeList(int largestTextSize);

    /// The lines must last until the next call. Real code is too long to fit, and so it wraps.
    void display(const Script &script, const Line *lit, bool isRealCode = false);
    void setDot(int row, BreakpointDot dot) { item(row)->setData(DotRole, static_cast<int>(dot)); }
    const Script &script() const { return m_script; }

signals:
    /// A click in the margin, or Enter.
    void lineToggled(int row);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Delegate;

    void fitText();

    Script m_script;
    bool m_showsRealCode = false;
    int m_largestTextSize;
    QFont m_codeFont;
    int m_rowHeight = 1;
};

} // namespace combosheet
