#pragma once

#include <QTextDocument>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace combosheet {

/// Finds text in an editor as it is typed, and replaces it. It is hidden until it is opened.
class FindBar : public QWidget
{
public:
    enum class Purpose { Find, Replace };
    enum class Start { Here, Next, Previous };

    explicit FindBar(QPlainTextEdit &editor);

    void open(Purpose purpose);
    void search(Start start);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Match
    {
        int start;
        int end;

        bool operator==(const Match &) const = default;
    };

    QList<Match> matches() const;
    QTextCursor selectionOf(Match match) const;
    void replaceOne();
    void replaceAll();
    void dismiss();

    QPlainTextEdit &m_editor;
    QLineEdit *m_field;
    QLabel *m_count;
    QLineEdit *m_replacement;
    QWidget *m_replacing;
    QTextDocument::FindFlags m_options;
};

} // namespace combosheet
