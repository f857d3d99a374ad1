#include "ui/panels/suite/board_list_model.h"

#include "core/io/tr.h"
#include "core/model/letters.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/session/editing/tab_edits.h"

#include <QGuiApplication>
#include <QPixmapCache>

namespace combosheet {

/// Its first two fields.
static QString inBrief(const Expectation &result)
{
    QStringList lines;
    if (result.combos)
        lines << Tr::tr("combos %1").arg(*result.combos);
    if (result.chains)
        lines << Tr::tr("waves %1").arg(*result.chains);
    if (result.erased)
        lines << Tr::tr("cleared %1").arg(*result.erased);
    if (result.score)
        lines << Tr::tr("score %1").arg(*result.score);
    if (result.final)
        lines << Tr::tr("a board");
    return lines.isEmpty() ? "–" : lines.mid(0, 2).join(QChar::LineSeparator);
}

BoardListModel::BoardListModel(Document &document, const SuiteResults &results, Notices &notices,
                               QObject *parent)
    : QAbstractTableModel(parent), m_document(document), m_results(results), m_notices(notices)
{
    connect(&document, &Document::changed, this, &BoardListModel::refresh);
    connect(&results, &SuiteResults::changed, this, &BoardListModel::refresh);
    refresh();
}

QSize BoardListModel::pictureSize()
{
    return {zoomed(60), zoomed(52)};
}

void BoardListModel::refresh()
{
    const auto rows = static_cast<int>(m_document.workbook().boards.size());
    if (rows == m_rows)
        return emit dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
    beginResetModel();
    m_rows = rows;
    endResetModel();
}

QString BoardListModel::textOf(const NamedBoard &board, int column) const
{
    if (column == Name)
        return board.name.simplified();
    if (column == Expected)
        return inBrief(board.expect);
    const SuiteResults::Entry *entry = m_results.entryOf(board.setup);
    if (column == Result)
        return !entry                            ? "…"
               : entry->outcome.actual.isEmpty() ? Tr::tr("stopped")
                                                 : inBrief(entry->outcome.actual);
    const std::optional<bool> agrees = m_results.agrees(board);
    return column != Verdict || !agrees ? "" : *agrees ? "✓" : "✕";
}

QVariant BoardListModel::pictureOf(const NamedBoard &board) const
{
    const Rules &rules = board.setup.rules;
    const SuiteResults::Entry *entry = m_results.entryOf(board.setup);
    const Board cells = board.setup.cells.value_or(
        resized(entry ? entry->outcome.result.start : Board(), rules.size));
    const QString key =
        QString("%1 %2 %3 %4 %5")
            .arg(toQString(rules.game->key), toQString(toLetters(cells, *rules.game)),
                 currentTheme().gridLine.name())
            .arg(rules.hiddenRows)
            .arg(zoomed(100));
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = thumbnailOf(rules, Sheet(*rules.game, cells), pictureSize(),
                              qApp->devicePixelRatio(), currentTheme());
        QPixmapCache::insert(key, picture);
    }
    return untintedIcon(picture);
}

QVariant BoardListModel::data(const QModelIndex &index, int role) const
{
    // The document may have shrunk, and not have told this model yet.
    const std::vector<NamedBoard> &boards = m_document.workbook().boards;
    if (!index.isValid() || index.row() >= std::ssize(boards))
        return {};
    const NamedBoard &board = boards[index.row()];
    const bool isVerdict = index.column() == Verdict;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(board, index.column());
    case Qt::EditRole:
        return board.name;
    case Qt::DecorationRole:
        return index.column() == Picture ? pictureOf(board) : QVariant();
    case Qt::FontRole:
        return isVerdict ? QVariant(textFont(zoomed(16), true)) : QVariant();
    case Qt::ForegroundRole:
        return !isVerdict                        ? currentTheme().text
               : m_results.agrees(board) == true ? currentTheme().good
                                                 : currentTheme().bad;
    case Qt::AccessibleTextRole:
        if (const std::optional<bool> agrees = m_results.agrees(board); isVerdict && agrees)
            return *agrees ? Tr::tr("as expected") : Tr::tr("not as expected");
        return textOf(board, index.column());
    default:
        return {};
    }
}

QVariant BoardListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{{}, Tr::tr("Name"), Tr::tr("Result"), Tr::tr("Expected"), {}}.value(section);
}

Qt::ItemFlags BoardListModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const Qt::ItemFlags usual = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    return index.column() == Name ? usual | Qt::ItemIsEditable : usual;
}

bool BoardListModel::setData(const QModelIndex &index, const QVariant &value, int)
{
    return m_notices.attempt(
        [&] { setBoardName(m_document, index.row(), value.toString().trimmed()); });
}

} // namespace combosheet
