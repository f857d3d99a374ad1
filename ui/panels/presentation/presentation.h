#pragma once

#include "ui/session/stepping/display.h"

#include <QWidget>

class QLabel;

namespace combosheet {

class CodeList;
class LayerCard;

/// The board, the layer at work and the sentence, full screen and large enough for the back row.
class Presentation : public QWidget
{
public:
    /// Shows one, which deletes itself when it is closed.
    static Presentation *start(Playhead &playhead, Display &display, QWidget *owner);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Presentation(Playhead &playhead, Display &display, QWidget *owner);

    void refresh();
    bool pressKey(int key);

    Playhead &m_playhead;
    Display &m_display;
    LayerCard *m_board;
    LayerCard *m_layer;
    QWidget *m_codeCard;
    CodeList *m_code;
    QLabel *m_caption;
    QLabel *m_hint;
    QLabel *m_list;
    QLabel *m_sentence;
};

} // namespace combosheet
