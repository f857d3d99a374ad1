#include "core/teaching/lesson.h"
#include "tests/fuzz/fuzzing.h"

/// Every page of a lesson that opens is on one of its boards, and every choice has its answer.
void combosheet::test::fuzzWith(const QByteArray &input)
{
    const auto lesson = unlessRefused([&] { return readLesson(input); });
    if (!lesson)
        return;
    require(!lesson->pages.empty());
    for (const LessonPage &page : lesson->pages) {
        require(page.board >= 0 && page.board < std::ssize(lesson->workbook.boards));
        require(page.step >= 0);
        if (const auto &question = page.question;
            question && question->kind == LessonQuestion::Kind::Choice)
            require(question->answer >= 1 && question->answer <= std::ssize(question->choices));
    }
}
