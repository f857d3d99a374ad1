// A toy language. Each statement works on two whole layers:
//
//     phase Compare
//         copy horizontal merged      ; merged becomes what horizontal holds
//         raise vertical merged       ; and then at least what vertical holds
#include "core/io/tr.h"
#include "tests/games/additions.h"

#include <map>

namespace combosheet::test {
namespace {

class Recipe : public Program
{
public:
    Recipe(const std::vector<SourceFile> &files, Rules rules)
        : Program(files), m_rules(std::move(rules))
    {
        QString phase;
        for (int line = 1; const QString &text : toQString(files.front().text).split('\n')) {
            const QStringList words = text.section(';', 0, 0).split(' ', Qt::SkipEmptyParts);
            const Statement statement{
                {0, line++}, words.value(0) == "raise", layerAt(words, 1), layerAt(words, 2)};
            if (words.value(0) == "phase")
                phase = words.value(1);
            else if (statement.from && statement.to)
                m_phases[phase.toStdString()].push_back(statement);
            else if (!words.isEmpty())
                throw CodeError(statement.place, "A statement names two layers.");
        }
    }

    bool has(std::string_view procedure) const override { return m_phases.contains(procedure); }
    std::string noteOn(std::string_view) const override { return {}; }
    std::unique_ptr<Execution> start(Seed, Progress &) override
    {
        return std::make_unique<Cooking>(*this);
    }

private:
    struct Statement
    {
        SourcePlace place;
        bool onlyRaises;
        const Layer *from;
        const Layer *to;
    };

    struct Cooking : Execution
    {
        explicit Cooking(const Recipe &followed) : recipe(followed) {}

        void call(std::string_view procedure, const Layer *, Host &host) override
        {
            host.beginCall(procedure);
            for (const auto &[place, onlyRaises, from, to] :
                 recipe.m_phases.find(procedure)->second) {
                int written = 0;
                for (const Cell cell : readingOrder(recipe.m_rules.size)) {
                    const CellValue value = host.read({from, cell});
                    if (!onlyRaises || value > host.peek({to, cell})) {
                        host.write({to, cell}, value);
                        ++written;
                    }
                }
                if (host.isRecording())
                    host.noteVariable(Variable::Kind::Local, "written", written, Mention::Whole);
                host.endStep(place, 0);
            }
        }

        const Recipe &recipe;
    };

    const Layer *layerAt(const QStringList &words, int index) const
    {
        return m_rules.game->layerNamed(words.value(index).toStdString());
    }

    Rules m_rules;
    std::map<std::string, std::vector<Statement>, std::less<>> m_phases;
};

} // namespace

const CodeLanguage *recipeLanguage()
{
    static const CodeLanguage recipe{.key = "recipe",
                                     .name = "Recipe",
                                     .suffixes = {"recipe"},
                                     .read = [](const std::vector<SourceFile> &files,
                                                const Rules &rules, Rights,
                                                Progress &) -> std::unique_ptr<Program> {
                                         return std::make_unique<Recipe>(files, rules);
                                     },
                                     .commentMark = ";",
                                     .syntax = {.comment = ";.*",
                                                .keywords = "phase copy raise",
                                                .opensBlock = "^phase ",
                                                .procedure = "^phase "},
                                     .skeleton = {[](const QString &name, const QStringList &) {
                                         return QStringList{"phase " + name, "    "};
                                     }}};
    return &recipe;
}

} // namespace combosheet::test
