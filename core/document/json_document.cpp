#include "core/document/json_document.h"

#include "core/document/expectation_json.h"
#include "core/document/settings.h"
#include "core/io/input_limits.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QJsonDocument>

namespace combosheet {

namespace {

constexpr int MaxInt = std::numeric_limits<int>::max();

QJsonObject positionToJson(const Position &position)
{
    return {{"wave", position.wave},
            {"phase", toQString(position.phase)},
            {"step",
             position.step >= Position::PhaseEnd ? QJsonValue("end") : QJsonValue(position.step)}};
}

Position positionFromJson(const QJsonObject &object)
{
    Position position;
    if (object.contains("phase")) {
        const Phase *phase = parseKey("phase", textIn(object["phase"], "phase"), allPhases());
        position = {phase->isOfWave() ? 1 : 0, phase->key};
    }
    if (object.contains("wave"))
        position.wave = integerIn(object["wave"], "wave", 0, MaxInt);
    position.step = object["step"].toString() == "end"
                        ? Position::PhaseEnd
                        : integerIn(object["step"], "step", 0, MaxInt);
    return position;
}

QJsonArray breakpointsToJson(const NamedBoard &board)
{
    const Rules &rules = board.setup.rules;
    QJsonArray list;
    for (const Breakpoint &breakpoint : board.breakpoints) {
        QJsonObject object;
        if (const auto *phase = std::get_if<const Phase *>(&breakpoint.place)) {
            object["phase"] = toQString((*phase)->key);
        } else if (const auto *address = std::get_if<Address>(&breakpoint.place)) {
            // A cell that was resized away has no address to write.
            if (!rules.size.contains(address->cell) || !rules.game->has(address->layer))
                continue;
            object["cell"] = toQString(nameOf(rules, *address));
        } else {
            object["line"] = toQString(std::get<Breakpoint::LineId>(breakpoint.place));
        }
        if (!breakpoint.condition.empty())
            object["condition"] = toQString(breakpoint.condition);
        if (!breakpoint.isEnabled)
            object["enabled"] = false;
        list << object;
    }
    return list;
}

Setup setupFromJson(const QJsonObject &object)
{
    Settings settings;
    for (const Setting &setting : allSettings()) {
        if (setting.print && !object[setting.key].isUndefined() && !object[setting.key].isNull())
            settings.set(setting.key, joinedIn(object, setting.key, '-'));
    }
    const Game &game = settings.game();
    Setup setup = object.contains("cells") ? settings.typedSetup(boardIn(object, "cells", game))
                                           : settings.dealtSetup();
    const QJsonArray stats = listIn(object, "stats");
    if (!stats.isEmpty() && stats.size() != std::ssize(setup.stats))
        fail(Tr::tr("\"stats\" must list six numbers: five attacks and the recovery."));
    for (int index = 0; index < stats.size(); ++index)
        setup.stats[index] = integerIn(stats[index], "stats", 0, MaxStat);
    return setup;
}

/// Every field has a default. Without "cells", Color_First deals.
NamedBoard boardFromJson(const QJsonObject &object, UnknownKeys &unknown)
{
    QStringList boardKeys{"name", "notes", "cells", "stats", "position", "breakpoints", "expect"};
    for (const Setting &setting : allSettings()) {
        if (setting.print)
            boardKeys << setting.key;
    }
    NamedBoard board{.name = textIn(object["name"], "name"),
                     .setup = setupFromJson(object),
                     .notes = joinedIn(object, "notes", '\n'),
                     .otherKeys = unknown.in(object, boardKeys)};
    board.expect = expectationFromJson(object["expect"], *board.setup.rules.game, unknown);
    if (object.contains("position")) {
        const QJsonObject position = objectIn(object["position"], "position");
        board.position = positionFromJson(position);
        unknown.in(position, {"wave", "phase", "step"});
    }
    for (const QJsonValue value : listIn(object, "breakpoints")) {
        const QJsonObject breakpoint = objectIn(value, "breakpoints");
        board.breakpoints.push_back(breakpointFromJson(breakpoint, board.setup.rules));
        unknown.in(breakpoint, {"phase", "line", "cell", "condition", "enabled"});
    }
    return board;
}

/// Without all that would be read the same if it were missing.
QJsonObject toBriefJson(const NamedBoard &board, int number)
{
    QJsonObject whole = toJson(board);
    QJsonObject start{{"rules", whole["rules"]}};
    if (board.setup.cells)
        start["cells"] = toQString(toLetters(*board.setup.cells, *board.setup.rules.game));
    const QJsonObject usual =
        toJson({.name = defaultBoardName(number), .setup = setupFromJson(start)});
    QJsonObject brief = start;
    if (board.setup.rules.game == &defaultGame())
        brief.remove("rules");
    for (const QString &key : whole.keys()) {
        if (whole.value(key) != usual.value(key))
            brief[key] = whole.value(key);
    }
    return setupFromJson(brief) == board.setup ? brief : whole;
}

QJsonArray codeToJson(const std::vector<SourceFile> &code)
{
    QJsonArray files;
    for (const SourceFile &file : code) {
        QJsonObject object{{"name", toQString(file.name)},
                           {"text", QJsonArray::fromStringList(toQString(file.text).split('\n'))}};
        if (!file.attributes.empty())
            object["attributes"] =
                QJsonArray::fromStringList(toQString(file.attributes).split('\n'));
        if (!file.sheets.empty())
            object["sheets"] = QJsonDocument::fromJson(file.sheets.c_str()).object();
        files << object;
    }
    return files;
}

SourceFile sourceFromJson(const QJsonObject &object, UnknownKeys &unknown)
{
    unknown.in(object, {"name", "text", "attributes", "sheets"});
    const QString name = textIn(object["name"], "name");
    SourceFile file{name.toStdString(), joinedIn(object, "text", '\n').remove('\r').toStdString(),
                    joinedIn(object, "attributes", '\n').toStdString()};
    if (const QJsonDocument sheets(object["sheets"].toObject()); object.contains("sheets"))
        file.sheets = sheets.toJson(QJsonDocument::Compact).toStdString();
    if (name.isEmpty() || file.shortName() != file.name)
        fail(Tr::tr("Each part of \"code\" needs a \"name\" without a folder, such as mine.bas."));
    if (file.text.size() > SourceFile::MaxBytes)
        fail(Tr::tr("%1 is larger than 256 KiB, the limit for code.").arg(excerptOf(name)));
    return file;
}

} // namespace

Breakpoint breakpointFromJson(const QJsonObject &object, const Rules &rules)
{
    Breakpoint breakpoint;
    if (object.contains("phase")) {
        breakpoint.place =
            parseKey("phase", textIn(object["phase"], "phase"), allPhases(*rules.game));
    } else if (object.contains("line")) {
        breakpoint.place = textIn(object["line"], "line").toStdString();
    } else if (object.contains("cell")) {
        const QString name = textIn(object["cell"], "cell");
        const std::optional<Address> address = addressNamed(rules, name.toStdString());
        if (!address)
            fail(Tr::tr("A breakpoint is on \"%1\", which is not a cell of any layer.")
                     .arg(excerptOf(name)));
        breakpoint.place = *address;
    } else {
        fail(Tr::tr("A breakpoint needs a \"phase\", a \"line\" or a \"cell\"."));
    }
    breakpoint.condition = textIn(object["condition"], "condition").toStdString();
    breakpoint.isEnabled = object["enabled"].toBool(true);
    return breakpoint;
}

QString defaultBoardName(int number)
{
    return Tr::tr("Board %1").arg(number);
}

QJsonObject toJson(const NamedBoard &board)
{
    const Setup &setup = board.setup;
    QJsonObject object = board.otherKeys;
    object["name"] = board.name;
    for (const auto &[key, value] : settingsOf(setup, false)) {
        bool isNumber = false;
        const qint64 number = value.toLongLong(&isNumber);
        object[key] = isNumber ? QJsonValue(number) : QJsonValue(value);
    }
    if (setup.cells) {
        const QString letters = toQString(toLetters(*setup.cells, *setup.rules.game));
        object["cells"] = QJsonArray::fromStringList(letters.split('/'));
    }
    QJsonArray stats;
    for (const int stat : setup.stats)
        stats << stat;
    object["stats"] = stats;
    object["position"] = positionToJson(board.position);
    object["breakpoints"] = breakpointsToJson(board);
    object["notes"] = board.notes;
    if (!board.expect.isEmpty())
        object["expect"] = expectationToJson(board.expect, *setup.rules.game);
    return object;
}

static void checkDocumentSize(qint64 bytes)
{
    if (bytes > MaxDocumentBytes)
        fail(Tr::tr("A document or lesson can be at most 16 MiB. Keep some boards or notes in "
                    "another document."));
}

QByteArray documentInUtf8(const QByteArray &saved, QStringList *notes)
{
    checkDocumentSize(saved.size());
    return decodeText(saved, notes).toUtf8();
}

QByteArray writeDocument(const Workbook &workbook)
{
    QJsonObject document = workbook.otherKeys;
    document["format"] = "combosheet";
    document["version"] = DocumentVersion;
    if (!workbook.code.empty())
        document["code"] = codeToJson(workbook.code);
    if (workbook.lesson)
        document["lesson"] = workbook.lesson->toJson();
    document["current"] = workbook.current;
    const auto written = [&](QJsonDocument::JsonFormat format) {
        QJsonArray boards;
        for (int number = 0; const NamedBoard &board : workbook.boards)
            boards << (format == QJsonDocument::Compact ? toBriefJson(board, ++number)
                                                        : toJson(board));
        document["boards"] = boards;
        return QJsonDocument(document).toJson(format);
    };
    constexpr std::size_t MostBoardsLaidOut = 10'000; // Few more would fit, and trying takes time.
    QByteArray json;
    if (workbook.boards.size() <= MostBoardsLaidOut)
        json = written(QJsonDocument::Indented);
    if (json.isEmpty() || json.size() > MaxDocumentBytes)
        json = written(QJsonDocument::Compact);
    checkDocumentSize(json.size());
    return json;
}

Workbook readDocument(const QByteArray &json, QStringList *notes)
{
    checkDocumentSize(json.size());
    const QJsonObject document = parseJsonObject(json);
    const int version = integerIn(document["version"], "version", 1, MaxInt);
    if (version > DocumentVersion)
        fail(Tr::tr("This document has format version %1, and this ComboSheet reads up to version "
                    "%2. Open it with a newer ComboSheet.")
                 .arg(version)
                 .arg(DocumentVersion));
    UnknownKeys unknown{Tr::tr("the document")};
    QStringList keys{"format", "version", "current", "boards", "lesson"};
    // In version 1 the key meant nothing, and may hold anything.
    const bool hasCode = version > 1 || !document["code"][0]["text"].isUndefined();
    if (hasCode)
        keys << "code";
    Workbook workbook{.otherKeys = unknown.in(document, keys)};
    for (const QJsonValue value : hasCode ? listIn(document, "code") : QJsonArray())
        workbook.code.push_back(sourceFromJson(objectIn(value, "code"), unknown));
    if (workbook.otherKeys.contains("code"))
        workbook.otherKeys.insert("code-of-version-1", workbook.otherKeys.take("code"));
    int number = 0;
    for (const QJsonValue value : listIn(document, "boards")) {
        unknown.place = Tr::tr("board %1").arg(++number);
        try {
            workbook.boards.push_back(boardFromJson(objectIn(value, "boards"), unknown));
        } catch (const Error &error) {
            fail(Tr::tr("In board %1 of the document: %2").arg(number).arg(error.what()));
        }
        if (workbook.boards.back().name.isEmpty())
            workbook.boards.back().name = defaultBoardName(number);
    }
    if (number == 0)
        fail(Tr::tr("This JSON is not a ComboSheet document: it lists no \"boards\"."));
    workbook.current = integerIn(document["current"], "current", 0, number - 1);
    try {
        if (document.contains("lesson"))
            workbook.lesson =
                LessonDraft::fromJson(document["lesson"], workbook.boards.front().name);
    } catch (const Error &) {
        workbook.otherKeys["lesson"] = document["lesson"]; // Playing it will name the fault.
    }
    if (notes)
        *notes << unknown.notes();
    return workbook;
}

} // namespace combosheet
