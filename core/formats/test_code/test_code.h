#pragma once

#include "core/formats/format.h"

// The writers of tests for somebody's own solver.
namespace combosheet {

// A board and its expected result, to paste into someone's own tests. A move is played first,
// since their program will start from the board.

QByteArray writeCppLiterals(const ExportJob &job);
QByteArray writePythonLiterals(const ExportJob &job);
QByteArray writeVbaLiterals(const ExportJob &job);

/// A warning if the board's method makes the values wrong, or an empty string.
QString noteOnFlawedLiterals(const ExportJob &job);

// A file for a test runner, with a test for each board. Each calls the user's `resolve`.

QByteArray writePytest(const ExportJob &job, Progress &progress);
QByteArray writeGoogleTest(const ExportJob &job, Progress &progress);
QByteArray writeNodeTest(const ExportJob &job, Progress &progress);

/// A module for Excel, whose CheckAll plays each board with the user's phases. VBA has the sheet's
/// addresses written into it, so only boards with the current one's rules and size are taken.
QByteArray writeVbaTests(const ExportJob &job, Progress &progress);
/// Says how many boards that leaves out, and which expect what is wrong.
QString noteOnVbaTests(const ExportJob &job);

/// A JSON list of the boards with all that they should give, for a test runner of one's own.
QByteArray writeCases(const ExportJob &job, Progress &progress);

} // namespace combosheet
