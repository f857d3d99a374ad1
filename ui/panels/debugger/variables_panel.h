#pragma once

#include "ui/drawing/painting/variables_painter.h"

#include <QWidget>

namespace combosheet {

class Display;
class Playhead;

/// The running algorithm's variables and lists, and on request how much work the phase has done.
class VariablesPanel : public QWidget
{
public:
    /// A lesson's is larger, and never counts the work. A projector shows only the lists.
    enum class Use { Debugger, Lesson, Projector };

    VariablesPanel(Playhead &playhead, Display &display, Use use = Use::Debugger, double scale = 1);

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override { fitHeight(); }

private:
    void refresh();
    void fitHeight();

    Playhead &m_playhead;
    Display &m_display;
    Use m_use;
    double m_scale;
    VariablesPicture m_variables;
    std::pair<const Segment *, int> m_fittedFor; ///< The phase, and the width.
};

} // namespace combosheet
