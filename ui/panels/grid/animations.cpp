#include "ui/panels/grid/animations.h"

#include "ui/panels/grid/grid_overlay.h"
#include "ui/panels/grid/grid_view.h"

namespace combosheet {

void playAnimations(Playhead &playhead, Display &display, GridView &view)
{
    QObject::connect(&playhead, &Playhead::advanced, &view, [&](StepNumber from) {
        const Cursor &cursor = playhead.cursor();
        if (display.preferences().animates && display.view() != ViewId::Build && view.isVisible())
            view.overlay().play(scenesBetween(cursor.run(), from, cursor.number()));
    });
}

} // namespace combosheet
