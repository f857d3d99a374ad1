#pragma once

namespace combosheet {

class GridView;
class Session;

/// Makes a grid share the session's selection, and sends what is typed in it to the editor.
void shareSelection(Session &session, GridView &view);
/// Plays the session's vanishing and falling orbs on a grid that shows its board.
void playAnimations(Session &session, GridView &view);

} // namespace combosheet
