#include "ui/sheet/session_grid.h"

#include "ui/editing/board_editor.h"
#include "ui/grid/grid_overlay.h"
#include "ui/grid/grid_view.h"

namespace combosheet {

void shareSelection(Session &session, GridView &view)
{
    const auto follow = [&session, &view] {
        // The grid that is being dragged in must be left alone, or it would lose its anchor.
        if (!view.selectionModel()->hasSelection() || view.selection() != session.selection())
            view.showSelection(session.selection());
    };
    QObject::connect(&session, &Session::selectionChanged, &view, follow);
    QObject::connect(view.model(), &QAbstractItemModel::modelReset, &view, follow);
    QObject::connect(&view, &GridView::selectionEdited, &view,
                     [&session, &view] { session.select(view.selection()); });
    QObject::connect(&view, &GridView::typed, &view, [&session, &view](QChar character) {
        session.select(view.selection());
        BoardEditor(session, &view).type(character);
    });
}

void playAnimations(Session &session, GridView &view)
{
    QObject::connect(
        &session.playhead(), &Playhead::advanced, &view, [&session, &view](StepNumber from) {
            const Cursor &cursor = session.playhead().cursor();
            if (session.preferences().animates && view.isVisible())
                view.overlay().play(scenesBetween(cursor.run(), from, cursor.number()));
        });
}

} // namespace combosheet
