#include "app/open_window.h"

#include "core/formats/tr.h"

namespace combosheet {

int openWindow(const QString &, const Settings &)
{
    fail(Tr::tr("This build has no window."));
}

} // namespace combosheet
