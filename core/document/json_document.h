#pragma once

#include "core/document/workbook.h"

namespace combosheet {

constexpr int DocumentVersion = 2;

/// A file's bytes as the JSON reader takes them, whatever an editor saved them in. Throws Error.
QByteArray documentInUtf8(const QByteArray &saved, QStringList *notes = nullptr);

/// Laid out to be read, unless it is very large. Throws Error.
QByteArray writeDocument(const Workbook &workbook);
/// Unknown keys are kept, and each gets a note. Throws Error.
Workbook readDocument(const QByteArray &json, QStringList *notes = nullptr);

/// The settings under their command-line names, with "name", "cells", "stats", "position",
/// "breakpoints", "notes" and "expect":
///
///     {"name": "Arch", "grouping": "two-pass", "cells": "RRR/R.R/R.R", "move": "D9-E9",
///      "position": {"wave": 1, "phase": "Count", "step": "end"},
///      "breakpoints": [{"phase": "Count"}, {"cell": "D9", "condition": "wave > 1"}]}
QJsonObject toJson(const NamedBoard &board);

Breakpoint breakpointFromJson(const QJsonObject &object, const Rules &rules);

/// The name of a board that was given none: "Board 1".
QString defaultBoardName(int number);

} // namespace combosheet
