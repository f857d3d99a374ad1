#pragma once

#include <QListWidget>

class QLabel;

namespace combosheet {

class CodeEditor;

/// The names that could finish the one being typed, in a list under the caret.
///
/// It is part of the editor, and no popup as QCompleter's is. A popup takes the keyboard, and
/// Ctrl+S, F8 and an input method would then stop working whenever the list came up unasked.
class Completion : public QListWidget
{
public:
    explicit Completion(CodeEditor &editor);

    /// After a key. It comes up once a name has two letters and is not yet a known one.
    void followTyping();
    /// On request, with whatever has been typed.
    void open();
    /// Whether the key was for the list. Tab takes a name. So does Enter, but only once the user
    /// has asked for the list or moved in it, since Enter usually ends the line.
    bool takeKey(const QKeyEvent &key);

private:
    void followCaret();
    void take();

    CodeEditor &m_editor;
    QLabel *m_hint;
    int m_typedLength = 0;
    bool m_isWanted = false;
};

} // namespace combosheet
