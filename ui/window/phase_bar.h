#pragma once

#include "core/model/game.h"

#include <QWidget>

namespace combosheet {

class Session;

/// What a phase's button does: deal, run up to the phase, or go back to just after it.
void pressPhase(Session &session, Phase phase);

/// A button for each of the game's phases, and Combo_Delete. The next phase is lit.
class PhaseBar : public QWidget
{
public:
    explicit PhaseBar(Session &session);

private:
    class Button;

    void refresh();
    void makeButtons(const Game &game);

    Session &m_session;
    const Game *m_game = nullptr;
    std::vector<std::pair<Phase, Button *>> m_buttons;
};

} // namespace combosheet
