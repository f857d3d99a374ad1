#pragma once

#include "core/debug/comparison.h"
#include "core/engine/cursor.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace combosheet {

class LayerCard;

/// One side of Compare methods: a choice of method, and a cursor of its own over that method's go.
class TrialPane : public QWidget
{
    Q_OBJECT

public:
    TrialPane();

    void offer(const QStringList &titles, int chosen, std::optional<int> passes);
    int chosen() const;
    std::optional<int> passes() const;
    /// The differences are shown once this side has finished.
    void display(const Trial &trial, const std::vector<Cell> &differences);

    /// Each stays within the phase.
    void forward(Level level);
    void back(Level level);
    bool isFinished() const { return m_trial && m_cursor->number() == m_trial->segment().end(); }

signals:
    void methodChanged();

private:
    void refresh();

    std::optional<Trial> m_trial;
    std::optional<Cursor> m_cursor;
    std::vector<Cell> m_differences;

    QComboBox *m_method;
    QSpinBox *m_passes;
    QLabel *m_counters;
    LayerCard *m_boardCard;
    LayerCard *m_layerCard;
    QLabel *m_line;
    QLabel *m_sentence;
};

} // namespace combosheet
