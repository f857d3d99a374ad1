#include "ui/session/stepping/display.h"

namespace combosheet {

Display::Display(Playhead &playhead, Preferences &preferences)
    : m_playhead(playhead), m_preferences(preferences)
{
    connect(&playhead, &Playhead::moved, this, &Display::endPreview);
    connect(&playhead.code(), &UserCode::arrived, this, [this] { setView(ViewId::Code); });
    endPreview();
}

void Display::setView(ViewId view)
{
    if (std::exchange(m_view, view) == view)
        return;
    endPreview();
    emit viewChanged();
}

void Display::preview(Snapshot snapshot)
{
    snapshot.showsNumbers = m_preferences.showsNumbers;
    for (const Breakpoint &breakpoint : m_playhead.document().board().breakpoints) {
        if (const auto *address = std::get_if<Address>(&breakpoint.place);
            address && breakpoint.isEnabled)
            snapshot.mark(*address, CellLook::Watched);
    }
    for (const Layer *layer : snapshot.game().layers) {
        for (const Cell cell : m_discussed)
            snapshot.mark({layer, cell}, CellLook::Discussed);
    }
    m_snapshot = std::make_shared<const Snapshot>(std::move(snapshot));
    emit snapshotChanged();
}

void Display::endPreview()
{
    if (m_view != ViewId::Build) {
        Snapshot moment(m_playhead.cursor());
        if (!m_playhead.codeObstacle().isEmpty()) // The run on screen is then that of earlier code.
            moment.unmarkAll(CellLook::Wrong);
        return preview(std::move(moment));
    }
    const Run &run = m_playhead.run();
    Snapshot start(run.rules(), run.result().start);
    start.movePath = run.setup().move;
    preview(start);
}

void Display::setDiscussed(const std::vector<Cell> &cells)
{
    if (std::exchange(m_discussed, cells) != cells)
        endPreview();
}

void Display::changePreferences(const std::function<void(Preferences &)> &change)
{
    const Preferences before = m_preferences;
    change(m_preferences);
    m_preferences.save();
    endPreview();
    if (std::tie(before.theme, before.zoom, before.language)
        != std::tie(m_preferences.theme, m_preferences.zoom, m_preferences.language))
        emit interfaceChanged();
}

void Display::togglePreference(bool Preferences::*setting)
{
    changePreferences([setting](Preferences &chosen) { chosen.*setting = !(chosen.*setting); });
}

} // namespace combosheet
