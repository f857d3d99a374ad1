#pragma once

#include "core/formats/format.h"

class QComboBox;
class QWidget;

namespace combosheet {

class FormDialog;

/// What somebody wants an export for, and the formats that serve it. The first is the usual one.
struct ExportPurpose
{
    QString key;
    QString title;
    std::vector<Format> formats;
};

std::vector<ExportPurpose> exportPurposes();

/// One answer to "which boards?".
struct ExportScope
{
    QString title;
    std::function<ExportJob(const Format &)> jobFor; ///< May throw Error.
};

struct ExportChoice
{
    Format format;
    ExportJob job;
};

/// Asks for the format, the boards, and whatever that format leaves open. The first scope is for a
/// format that holds no suite. Nothing if the user cancels.
std::optional<ExportChoice> askExport(QWidget *window, const ExportPurpose &purpose,
                                      const std::vector<ExportScope> &scopes, int usualScope = 0);

/// Adds the fields of a picture, of slides or of a web page. They keep the job up to date for as
/// long as the returned function lives. That finishes the job, or throws Error.
std::function<void()> addPictureOptions(FormDialog &dialog, const Format &format, ExportJob &job);
/// A choice that keeps the job's moment up to date. At the start there is only one to choose.
QComboBox *addMomentChoice(FormDialog &dialog, ExportJob &job);

/// "the starting board", or "this moment (Wave 1 · Count · step 102 of 540)".
QString momentOf(const ExportJob &job);

/// The panels last chosen for a picture, as far as this game has them.
QStringList rememberedPanels(const Game &game);

} // namespace combosheet
