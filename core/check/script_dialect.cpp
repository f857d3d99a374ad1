#include "core/check/script_dialect.h"

#include "core/check/checked_board.h"
#include "core/io/tr.h"

namespace combosheet {

namespace {

class RequestedDialect : public Dialect
{
public:
    explicit RequestedDialect(CheckRequest request) : m_request(std::move(request)) {}

    std::string inputFor(const Board &board, const Rules &rules) const override
    {
        return combosheet::inputFor(m_request, {.rules = rules, .cells = board});
    }

    std::vector<std::string> symbolsOf(const Rules &rules) const override
    {
        std::vector<std::string> symbols;
        for (int value = 0; value < MatchFactor; ++value) {
            symbols.push_back(spelt(Grid<int>({1, 1}, value), m_request.spelling, *rules.game,
                                    m_request.letters));
            symbols.back().pop_back();
        }
        return symbols;
    }

    std::string whyWrong(const std::string &output, const Board &board,
                         const Rules &rules) const override
    {
        const Question question = m_request.question;
        if (!canAsk(question, rules))
            throw Error(
                Text::tr("The %1 rules have no “%2” to expect.")(rules.game->key, question.key));
        const Answer right =
            expectedAnswer(question, {.rules = rules, .cells = board}, m_request.maxWaves);
        const std::vector<Answer> readings = readingsOf(question, output, rules, m_request.letters);
        const auto isRight = [&](const Answer &one) {
            return agree(question, *rules.game, right, one);
        };
        if (readings.empty())
            return Text::tr("It printed no answer that can be read.")();
        if (std::ranges::any_of(readings, isRight))
            return {};
        if (const auto *number = std::get_if<long long>(&right))
            return Text::tr("It printed %1, but the answer is %2.")(get<long long>(readings[0]),
                                                                    *number);
        const Grid<int> &ours = get<Grid<int>>(right);
        const Grid<int> &theirs = get<Grid<int>>(readings.front());
        const Cell cell =
            differingCells(*rules.game, layerAskedBy(question, *rules.game), ours, theirs).front();
        return Text::tr("It printed %2 for %1, but the answer has %3 there.")(
            nameOf(cell), theirs[cell], ours[cell]);
    }

private:
    CheckRequest m_request;
};

} // namespace

std::shared_ptr<const Dialect> dialectOf(const CheckRequest &request, const std::string &name)
{
    if (request.question == Question::Phases)
        fail(Tr::tr("A script is checked only by its answer, so you cannot use --expect phases."));
    const auto dialect = std::make_shared<RequestedDialect>(request);
    dialect->name = name;
    dialect->inputFile = request.program.inputFile.toStdString();
    dialect->outputFile = request.program.outputFile.toStdString();
    dialect->allowsGarbage = request.allowsGarbage;
    return dialect;
}

} // namespace combosheet
