#pragma once

#include "core/formats/workbook.h"

#include <QUndoStack>

namespace combosheet {

/// Where the starting board is on the sheet, whether it is typed or dealt.
constexpr Position StartPosition{0, Phase::ColorFirst, Position::PhaseEnd};

/// A game's example board, ready to step.
NamedBoard exampleBoard(GameId game);

/// The one owner of the open boards, their undo stack and their file name.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Edits with the same stroke, one after another, are undone together.
    enum class Stroke { None = -1 };

    Document();
    ~Document() override;

    const Workbook &workbook() const { return m_workbook; }
    const NamedBoard &board() const { return m_workbook.boards[m_workbook.current]; }
    const Setup &setup() const { return board().setup; }
    const Game &game() const { return gameOf(setup().rules); }

    QUndoStack &undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Empty until it has been saved, or opened from a document.
    QString filePath() const { return m_filePath; }

    /// Replaces everything, and forgets the undo history.
    void reset(const Workbook &workbook, const QString &filePath = {});
    /// Throws Error, and then nothing has changed.
    void saveAs(const QString &filePath);

    // Each edit is one undo step. If the result is invalid it throws Error and changes nothing.
    void edit(const QString &title, const std::function<void(Workbook &)> &change,
              Stroke stroke = Stroke::None);
    void editBoard(const QString &title, const std::function<void(NamedBoard &)> &change,
                   Stroke stroke = Stroke::None);
    /// Also restarts the run.
    void editSetup(const QString &title, const std::function<void(Setup &)> &change,
                   Stroke stroke = Stroke::None);
    /// Adds tabs after the last, each under a name that is free, and shows the first of them.
    void addBoards(const QString &title, const std::vector<NamedBoard> &boards,
                   Stroke stroke = Stroke::None);
    Stroke newStroke() { return Stroke(++m_strokes); }

    // Looking around is not an edit.
    void setCurrentBoard(int index);
    void setPosition(const Position &position);

signals:
    void changed();
    /// By reset(), before changed().
    void replaced();
    /// The file name, or whether there is unsaved work.
    void fileStateChanged();

private:
    class Edit;

    void show(const Workbook &workbook);

    Workbook m_workbook;
    QUndoStack m_undoStack;
    QString m_filePath;
    int m_strokes = 0;
};

} // namespace combosheet
