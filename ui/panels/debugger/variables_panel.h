#pragma once

#include "ui/drawing/painting/variables_painter.h"

#include <QWidget>

namespace combosheet {

class Playhead;

/// The running algorithm's variables and lists, and how much work the phase has done.
class VariablesPanel : public QWidget
{
public:
    /// A lesson's is larger, and leaves out the counts of work.
    enum class Use { Debugger, Lesson };

    explicit VariablesPanel(Playhead &playhead, Use use = Use::Debugger);

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override { fitHeight(); }

private:
    void refresh();
    void fitHeight();

    Playhead &m_playhead;
    Use m_use;
    double m_scale;
    VariablesPicture m_variables;
};

} // namespace combosheet
