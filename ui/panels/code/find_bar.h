#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace combosheet {

/// Finds text in an editor as it is typed. It is hidden until it is opened.
class FindBar : public QWidget
{
public:
    explicit FindBar(QPlainTextEdit &editor);

    void open();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Start { Here, Next, Previous };

    void search(Start start);
    void dismiss();

    QPlainTextEdit &m_editor;
    QLineEdit *m_field;
    QLabel *m_count;
};

} // namespace combosheet
