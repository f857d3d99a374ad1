#pragma once

#include "core/document/expectation.h"
#include "core/document/json_fields.h"
#include "core/document/unknown_keys.h"

// A board's "expect": {"combos": 4, "chains": 2, "erased": 14, "final": ["...", "RB."]}
namespace combosheet {

QJsonObject expectationToJson(const Expectation &expectation, const Game &game);
/// A missing value expects nothing. Throws Error.
Expectation expectationFromJson(const QJsonValue &value, const Game &game, UnknownKeys &unknown);

/// A list of numbers for each row, the top one first.
QJsonArray numberRowsOf(const Board &board);

} // namespace combosheet
