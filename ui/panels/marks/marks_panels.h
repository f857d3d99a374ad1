#pragma once

#include "ui/session/marks/marked_class.h"

#include <QTreeWidget>

namespace combosheet {

/// Asks which class to mark, and for what. It begins with the last answers, or with `path` if that
/// is given. Nothing if it is cancelled.
std::optional<ClassToMark> askForClass(QWidget *window, const Workbook &open, const QString &path);

/// The students, each with their fault in a few words.
class StudentList : public QTreeWidget
{
public:
    explicit StudentList(MarkedClass &marked);

    /// Their place in the class. Nothing while there is nobody.
    std::optional<std::size_t> currentStudent() const;
    /// As the list shows it, which tells two of one name apart.
    QString currentName() const;
    /// To the student above or below.
    void move(int rows);
    bool isSortedByFault() const { return m_isSortedByFault; }
    /// The commonest fault comes first.
    void sortByFault(bool isByFault);

private:
    void fill();
    void refresh();

    MarkedClass &m_class;
    std::vector<QTreeWidgetItem *> m_items; ///< In the order of the class.
    bool m_isSortedByFault = false;
};

/// For the list's current student.
QWidget *makeCommentBox(MarkedClass &marked, StudentList &list);

} // namespace combosheet
