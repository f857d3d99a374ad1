#pragma once

#include "core/code/host.h"

#include <QJsonArray>

namespace combosheet {

constexpr int PythonOutputMegabytes = 1;
constexpr int PythonMemoryGigabytes = 1;

/// What the helper tells us. An event is a JSON array: its kind in lower case, then these.
enum class PythonEvent {
    Step,      ///< file, line, depth
    Read,      ///< layer, [cell, ...]
    Write,     ///< layer, [cell, value, ...]
    Variable,  ///< kind, name, telling, line, and for a container: shape, items, length, is cut
               ///< short
    Call,      ///< name
    Return,    ///< depth
    At,        ///< file, line
    Count,     ///< file, line, steps
    Print,     ///< text
    Procedure, ///< file, line, name, [parameters that we give], [those that we cannot]
    // Each of the rest ends an answer.
    Done,
    Error, ///< file, line, Python's words
    Shape, ///< file, line, layer, whether it was returned, [each row's length, or -1]
    Exit,  ///< file, line
    Input, ///< file, line
    Limit, ///< file, line, which. The process then ends.
};

PythonEvent kindOfEvent(const QJsonArray &event);
SourcePlace placeOfEvent(const QJsonArray &event);

/// Throws CodeError if the event tells of one.
void throwIfFailure(const QJsonArray &event, const Rules &rules);
/// Tells the host what the code did, or throws what went wrong.
void deliverEvent(const QJsonArray &event, const Rules &rules, Host &host);
/// The layer as the code sees it: rows of values, with 0 for blank.
QJsonArray rowsForPython(const Layer *layer, Size size, const Host &host);

/// Python's own message, and after it what a beginner can do about it, where we know.
QString withBeginnersHint(const QString &message);

} // namespace combosheet
