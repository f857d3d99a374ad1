#pragma once

#include "core/formats/workbook.h"

#include <QJsonObject>

namespace combosheet {

constexpr int DocumentVersion = 1;

QByteArray writeDocument(const Workbook &workbook);
/// Unknown keys are ignored. Throws Error.
Workbook readDocument(const QByteArray &json);

/// The settings under their command-line names, with "name", "cells", "stats", "position",
/// "breakpoints" and "notes":
///
///     {"name": "Arch", "grouping": "two-pass", "cells": "RRR/R.R/R.R", "move": "D9-E9",
///      "position": {"wave": 1, "phase": "Count", "step": "end"},
///      "breakpoints": [{"phase": "Count"}, {"cell": "D9", "condition": "wave > 1"}]}
QJsonObject toJson(const NamedBoard &board);
/// Every field has a default. Without "cells", Color_First deals. Throws Error.
NamedBoard boardFromJson(const QJsonObject &object);

Breakpoint breakpointFromJson(const QJsonObject &object, const Rules &rules);

/// The name of a board that was given none: "Board 1".
QString defaultBoardName(int number);

} // namespace combosheet
