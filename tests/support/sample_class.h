#pragma once

#include "core/formats/archives/stored_files.h"
#include "core/io/file_reading.h"
#include "core/io/safe_save.h"

#include <QDir>
#include <QTemporaryDir>

// A week's homework, Count, as students get it right and wrong.
namespace combosheet::test {

using Files = QMap<QString, QByteArray>;

inline const QByteArray PythonCount = R"(def count(merged, count):
    n = 0
    for r in range(4, -1, -1):
        for c in range(6):
            if merged[r][c] >= 10 and not count[r][c]:
                n += 1
                count[r][c] = n
                queue = [(r, c)]
                for y, x in queue:
                    for a, b in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                        if 0 <= a < 5 and 0 <= b < 6 and not count[a][b]:
                            if merged[a][b] == merged[y][x]:
                                count[a][b] = n
                                queue.append((a, b))
)";
inline const QByteArray PythonJoiningColors =
    QByteArray(PythonCount).replace("== merged[y][x]", ">= 10");
inline const QByteArray PythonSplittingGroups = QByteArray(PythonCount).replace("(y + 1, x), ", "");

inline const QByteArray VbaCount = R"(Sub Count()
    For r = 4 To 0 Step -1
        For c = 0 To 5
            If Cells(27 + r, 4 + c) >= 10 And Cells(33 + r, 4 + c) = 0 Then
                n = n + 1
                Fill r, c, Cells(27 + r, 4 + c).Value, n
            End If
        Next
    Next
End Sub

Sub Fill(ByVal r, ByVal c, ByVal mark, ByVal n)
    If r < 0 Or r > 4 Or c < 0 Or c > 5 Then Exit Sub
    If Cells(27 + r, 4 + c) <> mark Or Cells(33 + r, 4 + c) <> 0 Then Exit Sub
    Cells(33 + r, 4 + c) = n
    Fill r - 1, c, mark, n
    Fill r + 1, c, mark, n
    Fill r, c - 1, mark, n
    Fill r, c + 1, mark, n
End Sub
)";
inline const QByteArray VbaJoiningColors = QByteArray(VbaCount).replace("<> mark", "< 10");
inline const QByteArray VbaSplittingGroups =
    QByteArray(VbaCount).replace("    Fill r + 1, c, mark, n\n", "");

/// A name that ends in "/" is an empty folder.
inline void saveFiles(const QDir &folder, const Files &files)
{
    for (auto file = files.begin(); file != files.end(); ++file) {
        folder.mkpath(folder.absoluteFilePath(file.key()).section('/', 0, -2));
        if (!file.key().endsWith('/'))
            saveFile(folder.filePath(file.key()), *file);
    }
}

inline QByteArray zipOf(const Files &files)
{
    const QTemporaryDir folder;
    saveZip(folder.filePath("made.zip"), files);
    return readFileUpTo(INT_MAX, folder.filePath("made.zip"));
}

} // namespace combosheet::test
