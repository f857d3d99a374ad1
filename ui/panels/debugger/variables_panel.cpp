#include "ui/panels/debugger/variables_panel.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/session/stepping/playhead.h"

#include <QPainter>

namespace combosheet {

VariablesPanel::VariablesPanel(Playhead &playhead, Use use)
    : m_playhead(playhead), m_use(use), m_scale(zoomed(use == Use::Lesson ? 120 : 100) / 100.0)
{
    setObjectName("variables");
    setAccessibleName(Tr::tr("Variables"));
    connect(&playhead, &Playhead::moved, this, &VariablesPanel::refresh);
    refresh();
}

void VariablesPanel::refresh()
{
    m_variables = VariablesPicture(m_playhead.cursor(), m_use == Use::Debugger);
    setAccessibleDescription(m_variables.lines().join('\n'));
    fitHeight();
    update();
}

void VariablesPanel::fitHeight()
{
    setMinimumHeight(qRound(m_variables.heightFor(qRound(width() / m_scale)) * m_scale));
}

void VariablesPanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.scale(m_scale, m_scale);
    m_variables.paint(painter, qRound(width() / m_scale), currentTheme());
}

} // namespace combosheet
