#pragma once

#include "core/document/workbook.h"

namespace combosheet {

/// Keeps a document small enough to save, without writing all of it at every edit: an edit is
/// charged for the boards that it touches, and the whole is measured only when the room runs out.
class SizeBudget
{
public:
    bool allows(const Workbook &before, const Workbook &after);
    /// For when the document has changed in some other way.
    void forget() { m_room = 0; }

private:
    qint64 m_room = 0; ///< At least this many bytes are free.
};

} // namespace combosheet
