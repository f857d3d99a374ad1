#pragma once

namespace combosheet {

class CodeEditor;
class Commands;
class FindBar;

/// Find, replace, comment and the rest. While the editor or its find bar has the focus, their keys
/// come before those of the window.
void offerEditorCommands(CodeEditor &editor, FindBar &findBar, Commands &commands);

} // namespace combosheet
