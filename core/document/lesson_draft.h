#pragma once

#include <QJsonObject>

#include <vector>

namespace combosheet {

/// A lesson as its author has written it so far. It need not be playable yet: core/teaching reads
/// the pages' fields, and says what is wrong with them.
struct LessonDraft
{
    struct Page
    {
        QString board; ///< Its name.
        QJsonObject fields;

        bool operator==(const Page &) const = default;
    };

    QJsonObject fields; ///< The title, and whatever else stands beside the pages.
    std::vector<Page> pages;

    /// A page that names no board has that of the page before, and the first has `board`. Throws
    /// Error.
    static LessonDraft fromJson(const QJsonValue &json, QString board);
    QJsonObject toJson() const;

    bool operator==(const LessonDraft &) const = default;
};

} // namespace combosheet
