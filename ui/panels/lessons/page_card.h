#pragma once

#include "ui/session/commands/workspace.h"
#include "ui/session/lessons/lesson_player.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace combosheet {

/// One page of a lesson to read and answer. Another page gets another card.
class PageCard : public QFrame
{
public:
    /// `goOn` turns to the next page, or finishes.
    PageCard(LessonPlayer &player, Workspace &workspace, int textSize,
             const std::function<void()> &goOn);

private:
    void addNumberField();
    void addChoices();
    void addPredictButton();
    void addCodeButtons();
    void showAttempt();
    void showHints();
    QString feedback() const;
    const LessonQuestion &question() const { return *m_question; }

    LessonPlayer &m_player;
    Workspace &m_workspace;
    std::optional<LessonQuestion> m_question;
    QScrollArea *m_scroller;
    QBoxLayout *m_body;
    QBoxLayout *m_hints;
    QFrame *m_feedbackCard;
    QLabel *m_feedback;
    QList<QPushButton *> m_choices;
    QWidgetList m_answering; ///< Switched off once the question is settled.
    QPushButton *m_hint;
    QPushButton *m_showMe;
    QPushButton *m_next;
};

} // namespace combosheet
