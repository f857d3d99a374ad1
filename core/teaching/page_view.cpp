#include "core/teaching/lesson.h"

#include "core/io/tr.h"
#include "core/teaching/prediction.h"

namespace combosheet {

PageView viewOf(const LessonPage &page, const Run &run)
{
    const bool predicts = page.question && page.question->kind == LessonQuestion::Kind::Predict;
    const Segment *predicted = predicts ? Prediction::nextIn(run, page.step) : nullptr;
    PageView view{predicted ? predicted->begin : page.stepIn(run), {}, predicted};
    for (const Layer *layer : run.game().layers) {
        const bool isGiven = predicted && std::ranges::count(predicted->phase->reads, layer) > 0;
        const bool isAsked = predicted && predicted->phase->writes == layer;
        if (isGiven || (!isAsked && std::ranges::count(page.panels.layers, layer) > 0))
            view.panels << toQString(layer->key);
    }
    for (const auto &[key, isShown] : {std::pair("code", page.panels.code),
                                       {"variables", page.panels.variables},
                                       {"combos", page.panels.combos},
                                       {"sentence", page.panels.sentence}}) {
        if (isShown)
            view.panels << key;
    }
    return view;
}

} // namespace combosheet
