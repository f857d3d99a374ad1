#pragma once

#include "core/teaching/prediction.h"

#include <QWidget>

class QSpinBox;

namespace combosheet {

class LayerCard;
class OrbPalette;

/// The grid on which a student fills in a prediction, by mouse or by keyboard.
class AnswerCard : public QWidget
{
    Q_OBJECT

public:
    AnswerCard();

    /// The prediction must outlive its use here.
    void start(const Prediction &prediction);
    const Grid<int> &answer() const { return m_answer; }
    /// Marks each cell right or wrong, until the answer changes.
    void showVerdict(const Prediction::Feedback &verdict);

signals:
    void edited();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int brush() const;
    void carry(const QEvent &event, std::optional<Cell> cell);
    void type(QChar character);
    void fill(const std::function<bool(Cell)> &isChosen, int value);
    void display(const Prediction::Feedback *verdict);

    const Prediction *m_prediction = nullptr;
    Grid<int> m_answer;
    LayerCard *m_card;
    OrbPalette *m_palette;
    QWidget *m_numberRow;
    QSpinBox *m_number;
    std::optional<Orb> m_orb; ///< Without one, dragging carries an orb instead of painting.
    std::optional<Cell> m_held;
    int m_dragValue = 0;
};

} // namespace combosheet
