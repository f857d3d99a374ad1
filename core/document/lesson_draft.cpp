#include "core/document/lesson_draft.h"

#include "core/document/json_fields.h"
#include "core/io/tr.h"

namespace combosheet {

LessonDraft LessonDraft::fromJson(const QJsonValue &json, QString board)
{
    LessonDraft draft{objectIn(json, "lesson")};
    for (const QJsonValue value : listIn(draft.fields, "pages")) {
        try {
            QJsonObject fields = objectIn(value, "pages");
            for (const QString &key : fields.keys()) {
                if (fields.value(key).isNull()) // It says no more than a missing key.
                    fields.remove(key);
            }
            if (fields.contains("board"))
                board = textIn(fields.take("board"), "board");
            draft.pages.push_back({board, fields});
        } catch (const Error &error) {
            fail(Tr::tr("On page %1 of the lesson: %2")
                     .arg(draft.pages.size() + 1)
                     .arg(error.what()));
        }
    }
    draft.fields.remove("pages");
    return draft;
}

QJsonObject LessonDraft::toJson() const
{
    QJsonArray list;
    for (Page page : pages) {
        page.fields["board"] = page.board;
        list << page.fields;
    }
    QJsonObject json = fields;
    json["pages"] = list;
    return json;
}

} // namespace combosheet
