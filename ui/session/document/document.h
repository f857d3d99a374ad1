#pragma once

#include "ui/session/document/known_file.h"
#include "ui/session/document/size_budget.h"

#include <QDateTime>
#include <QTimer>
#include <QUndoStack>

namespace combosheet {

/// Where the starting board is on the sheet, whether it is typed or dealt.
constexpr Position StartPosition{0, "Color_First", Position::PhaseEnd};

/// A game's example board, ready to step.
NamedBoard exampleBoard(const Game &game);

/// The one owner of the open boards, their undo stack and their file.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Edits of the same group, one after another, are undone together.
    enum class UndoGroup { None = -1 };

    Document();
    ~Document() override;

    const Workbook &workbook() const { return m_workbook; }
    const NamedBoard &board() const { return m_workbook.boards[m_workbook.current]; }
    const Setup &setup() const { return board().setup; }
    const Game &game() const { return *setup().rules.game; }

    QUndoStack &undoStack() { return m_undoStack; }
    /// Whether closing would lose anything, as it would once the file is gone.
    bool isModified() const;
    /// Without a path until it has been saved, or opened from a document.
    const KnownFile &file() const { return m_file; }
    /// What other programs have done to the file, as of the last look. There is one every second.
    KnownFile::State fileState() const { return m_fileState; }
    void lookAtFile();

    /// Replaces everything, and forgets the undo history.
    void reset(const Workbook &workbook, const KnownFile &file = {});
    /// As a suite's workbook if the name says so. Throws Error, and then nothing has changed.
    void saveAs(const QString &filePath);

    // Each edit is one undo step. If the result is invalid it throws Error and changes nothing.
    // If it would be too large to save, it signals editRefused() and returns false.
    bool edit(const QString &title, const std::function<void(Workbook &)> &change,
              UndoGroup group = UndoGroup::None);
    bool editBoard(const QString &title, const std::function<void(NamedBoard &)> &change,
                   UndoGroup group = UndoGroup::None);
    /// Also restarts the run.
    bool editSetup(const QString &title, const std::function<void(Setup &)> &change,
                   UndoGroup group = UndoGroup::None);
    /// Adds tabs at `place` or after the last, each under a name that is free, and shows the first
    /// of them.
    bool addBoards(const QString &title, const std::vector<NamedBoard> &boards,
                   UndoGroup group = UndoGroup::None, std::optional<int> place = {});
    UndoGroup newUndoGroup() { return UndoGroup(++m_undoGroups); }

    // Looking around is not an edit.
    void setCurrentBoard(int index);
    void setPosition(const Position &position);

signals:
    void changed();
    /// By reset(), before changed().
    void replaced();
    /// The file, its state, or whether there is unsaved work.
    void fileStateChanged();
    /// The file was found changed or gone.
    void fileDisturbed();
    void editRefused(const QString &reason);
    /// An edit has done something that is not in sight.
    void remarked(const QString &sentence);

private:
    class Edit;

    void show(Workbook workbook);
    void setFile(const KnownFile &file);

    Workbook m_workbook;
    QUndoStack m_undoStack;
    int m_undoGroups = 0;
    SizeBudget m_budget;

    KnownFile m_file;
    KnownFile::State m_fileState = KnownFile::State::Same;
    std::optional<std::pair<qint64, QDateTime>> m_fileSizeAndTime;
    QTimer m_fileWatch;
};

} // namespace combosheet
