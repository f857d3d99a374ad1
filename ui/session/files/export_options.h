#pragma once

#include "core/formats/format.h"

class QComboBox;
class QWidget;

namespace combosheet {

class FormDialog;

/// Asks for whatever this kind of format leaves open, starting from the last answers.
/// Returns false if the user cancels.
bool askExportOptions(QWidget *window, const Format &format, const QString &acceptText,
                      ExportJob &job);
/// The same for pictures, slides and web pages.
bool askPictureOptions(FormDialog &dialog, const Format &format, ExportJob &job);
/// A choice that keeps the job's moment up to date. At the start there is only one to choose.
QComboBox *addMomentChoice(FormDialog &dialog, ExportJob &job);

/// "the starting board", or "this moment (Wave 1 · Count · step 102 of 540)".
QString momentOf(const ExportJob &job);

/// The panels last chosen for a picture, as far as this game has them.
QStringList rememberedPanels(const Game &game);

} // namespace combosheet
