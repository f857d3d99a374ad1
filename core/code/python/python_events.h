#pragma once

#include "core/code/program.h"

#include <QJsonArray>

namespace combosheet {

constexpr int PythonMemoryGigabytes = 1;

/// What the helper tells us. An event is a JSON array: its kind in lower case, then these.
enum class PythonEvent {
    Step,      ///< file, line, depth
    Read,      ///< layer, [cell, ...]
    Write,     ///< layer, [cell, value, ...]
    Store,     ///< layer, [cell, ...] that were given the value that they held
    Skip,      ///< file, line, whether the test held
    Returned,  ///< file, line, layer, [each row's length], whether it has the lists, [grid, ...]
    Variable,  ///< kind, name, mention, tree
    Call,      ///< name
    Return,    ///< depth
    At,        ///< file, line
    Count,     ///< file, line, steps
    Print,     ///< text
    File,      ///< path, text: a module beside the user's files
    Procedure, ///< file, 0, name, [parameters that we give], [those that we cannot], [slip, ...]
    Passed,    ///< file, line, why, Python's words: a statement of a game that was passed over
    Progress,  ///< 0, 0, the percentage of drafting's time that is spent
    Draft,     ///< 0, 0, {what drafting has found}
    // Each of the rest ends an answer.
    Done,
    Error,   ///< file, line, Python's words, hint
    Shape,   ///< file, line, layer, [each row's length, or -1]
    Adapter, ///< file, line, the cell that came back changed or -1, its value
    Exit,    ///< file, line
    Input,   ///< file, line
    Limit,   ///< file, line, which, its size. The process then ends.
};

PythonEvent kindOfEvent(const QJsonArray &event);
SourcePlace placeOfEvent(const QJsonArray &event);

/// Throws CodeError if the event tells of one.
void throwIfFailure(const QJsonArray &event, const Rules &rules);
/// Tells the host what the code did, or throws what went wrong.
void deliverEvent(const QJsonArray &event, const Rules &rules, Host &host);
/// The layer as the code sees it: rows of values, with 0 for blank.
QJsonArray rowsForPython(const Layer *layer, Size size, const Host &host);

/// The sentence for a hint of resources/python/hints.py. Empty if there is none.
std::string hintInWords(const QJsonArray &hint);
/// The note on a statement that was passed over, without its place.
std::string passingInWords(const QJsonArray &event);
/// The sentence for the first slip of resources/python/slips.py that bears on this fault.
std::string slipInWords(const QJsonArray &slips, const Fault &fault, const QStringList &parameters,
                        const std::vector<SourceFile> &files);

} // namespace combosheet
