#pragma once

#include <QWidget>

class QLabel;

namespace combosheet {

class CodeList;
class LayerCard;
class Session;

/// The board, the layer at work and the sentence, full screen and large enough for the back row.
class Presentation : public QWidget
{
public:
    /// Shows one, which deletes itself when it is closed.
    static Presentation *start(Session &session, QWidget *owner);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Presentation(Session &session, QWidget *owner);

    void refresh();
    bool pressKey(int key);

    Session &m_session;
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
