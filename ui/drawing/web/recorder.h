// What this writes is described, field by field, in resources/web/recording.js.
#pragma once

#include "core/formats/format.h"
#include "ui/drawing/painting/snapshot.h"

#include <QJsonArray>
#include <QMap>

namespace combosheet {

/// The runs, and the pages of a lesson, that a web page replays.
struct Recording
{
    QJsonObject json;
    QString note; ///< On what a page had no room for.
};

/// Writes down how a run looks at each frame, so that the page needs no rule of its own.
class Recorder
{
public:
    /// `moreSteps` get a frame whatever the pace. The job must outlive this.
    Recorder(const ExportJob &job, Progress &progress, std::vector<StepNumber> moreSteps = {});

    QJsonObject run() const;
    /// Says so, if the run is too long for the job's pace.
    QString note() const { return m_note; }
    /// The look's place in the run's list of looks, to which it is added if it is new.
    int numberOf(const CellLook &look);

private:
    void addFrame(const Cursor &cursor);
    QJsonArray changedCells(const Snapshot &snapshot);
    QJsonValue rightLayerAt(const Cursor &cursor);
    QJsonArray litLineAt(const Cursor &cursor);
    QJsonArray variablesAt(const Cursor &cursor);

    const ExportJob &m_job;
    const Run &m_run;
    QString m_note;
    QJsonArray m_steps;
    /// Field by field, since that deflates to a third of frame by frame.
    QMap<QString, QJsonArray> m_tracks;
    QJsonObject m_shown; ///< What the frames so far add up to.
    std::vector<int> m_shownCells;

    QJsonArray m_looks;
    QHash<quint64, int> m_lookNumbers;
    QJsonArray m_listings;
    QHash<const void *, int> m_listingNumbers; ///< By phase or by file.
    QJsonArray m_variables;
    QHash<QByteArray, int> m_variableNumbers;
};

/// Where a layer comes in the game's list.
int layerNumberIn(const Game &game, const Layer *layer);

/// The "runs" and "pages" of a recording, in the current language.
Recording recordLesson(const Lesson &lesson, Progress &progress);

} // namespace combosheet
