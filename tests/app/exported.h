#pragma once

#include "core/model/rules.h"

#include <QImage>
#include <QJsonObject>
#include <QStringList>

// Looks into the files that the program exports.
namespace combosheet::test {

/// The words on each page of a PDF, with single spaces between them. Needs pdftotext.
QStringList pagesOfPdf(const QString &path);
/// What a web page replays.
QJsonObject recordingIn(const QString &path);
/// The letters of the pieces whose colours are in a picture, in the game's order.
QString piecesIn(const QImage &picture, const Game &game);

} // namespace combosheet::test
