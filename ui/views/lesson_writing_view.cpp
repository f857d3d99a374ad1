#include "ui/views/lesson_writing_view.h"

#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/lessons/lesson_panels.h"
#include "ui/views/sheet_area.h"

#include <QBoxLayout>

namespace combosheet {

LessonWritingView::LessonWritingView(Session &session, Commands &menus) : View(session, menus)
{
    Playhead &playhead = session.playhead;
    auto *sheet = new SheetArea(session, menus);
    QWidget *editor = makeLessonEditor(session, sheet->views());
    editor->setFixedWidth(zoomed(390));
    setFocusProxy(sheet);
    offerPanes(sheet->views(), {"lesson-title", "lesson-pages", "timeline", "board-tabs"});
    offerGoTo();
    giveContextMenus(sheet->views());

    QBoxLayout *stepping = layOut(makeColumn(nullptr, 0, 7),
                                  {{inZoomingScroller(sheet, {860, 480}), 1},
                                   makeMessageBar(playhead, session.notices, session.allJobs()),
                                   makeTransportBar(playhead, commands())});
    column().addWidget(makeStepBar(playhead, commands()));
    column().addWidget(makePhaseBar(playhead, session.notices, session.checker));
    column().addLayout(layOut(makeRow(nullptr, 0, 8), {{stepping, 1}, editor}), 1);
    column().addSpacing(zoomed(1));
}

} // namespace combosheet
