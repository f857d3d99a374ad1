#include "ui/panels/debugger/variables_panel.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/session/stepping/display.h"

#include <QPainter>

namespace combosheet {

VariablesPanel::VariablesPanel(Playhead &playhead, Display &display, Use use, double scale)
    : m_playhead(playhead), m_display(display), m_use(use), m_scale(scale * zoomed(100) / 100)
{
    setObjectName("variables");
    setAccessibleName(Tr::tr("Variables"));
    connect(&display, &Display::snapshotChanged, this, &VariablesPanel::refresh);
    refresh();
}

void VariablesPanel::refresh()
{
    m_variables = VariablesPicture(m_playhead.cursor(),
                                   m_use == Use::Debugger && m_display.preferences().countsWork);
    if (m_use == Use::Projector) {
        std::erase_if(m_variables.builtIn,
                      [](const BuiltInVariable &variable) { return !variable.isList; });
        m_variables.own.clear();
    }
    setAccessibleDescription(m_variables.lines().join('\n'));
    fitHeight();
    update();
}

void VariablesPanel::fitHeight()
{
    // Within a phase it only grows, so that the panels around it hold still.
    const std::pair now(&m_playhead.cursor().segment(), width());
    const int least = std::exchange(m_fittedFor, now) == now ? minimumHeight() : 0;
    setMinimumHeight(
        std::max(least, qRound(m_variables.heightFor(qRound(width() / m_scale)) * m_scale)));
}

void VariablesPanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.scale(m_scale, m_scale);
    m_variables.paint(painter, qRound(width() / m_scale), currentTheme());
}

} // namespace combosheet
