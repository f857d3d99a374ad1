#include "core/code/vba/conversion.h"
#include "core/code/vba/interpreter.h"

#include <utility>

namespace combosheet::vba {

static bool isPastLimit(const Value &counter, const Value &limit, const Value &step)
{
    const int order = compareValues(counter, limit, false);
    return toDouble(step) < 0 ? order < 0 : order > 0;
}

void Interpreter::execute(const Statement &statement)
{
    using enum Statement::Kind;
    switch (statement.kind) {
    case Jump:
        m_frame->next = statement.target;
        return;
    case JumpIf:
    case JumpUnless: {
        const bool isTrue = holds(statement.operands[0]);
        if (isTrue == (statement.kind == JumpIf))
            m_frame->next = statement.target;
        endStep();
        if (m_isRecording && (isTrue ? statement.guardsExit : statement.guardsWrite))
            m_environment->host->noteSkip({m_frame->procedure.place.file, statement.line}, isTrue);
        return;
    }
    case Let:
        assign(statement.operands[0], evaluatePlain(statement.operands[1]), false);
        break;
    case Call: {
        const Expression &callee = statement.operands[0];
        evaluate(callee);
        if (callee.kind == Expression::Kind::Call && !callee.procedure->isExternal)
            return; // Its step ended on the way in.
        break;
    }
    case For:
    case ForEach:
        startLoop(statement);
        break;
    case Next:
    case NextEach:
        continueLoop(statement);
        break;
    default:
        executeSimple(statement);
    }
    endStep();
}

/// Apart from execute(), whose frame on the stack must stay small for deep recursion.
void Interpreter::executeSimple(const Statement &statement)
{
    using enum Statement::Kind;
    const std::vector<Expression> &operands = statement.operands;
    switch (statement.kind) {
    case Set:
        assign(operands[0], evaluate(operands[1]), true);
        break;
    case Print:
        print(statement);
        break;
    case ReDim:
        resizeArray(statement);
        break;
    case Erase:
        eraseArray(operands[0]);
        break;
    case SetMid:
        replaceMiddle(statement);
        break;
    case GoTo:
        m_frame->next = statement.target;
        break;
    case Hold:
        m_frame->blocks[statement.slot].held = evaluate(operands[0]);
        m_frame->blocks[statement.slot].root = rootOf(operands[0]);
        break;
    case Case:
        if (std::ranges::none_of(operands, [&](const Expression &test) { return holds(test); }))
            m_frame->next = statement.target;
        break;
    case End:
        endStep();
        throw Ended();
    case Stop:
        break;
    default:
        controlErrors(statement);
    }
}

void Interpreter::controlErrors(const Statement &statement)
{
    using enum Statement::Kind;
    Frame &frame = *m_frame;
    switch (statement.kind) {
    case OnErrorGoTo:
    case OnErrorResumeNext:
        frame.onError = &statement;
        break;
    case OnErrorOff:
        frame.onError = nullptr;
        break;
    case OnErrorReset:
        frame.failed.reset();
        break;
    default:
        if (!frame.failed)
            fail(ResumeWithoutError);
        frame.next = statement.kind == ResumeAt ? statement.target
                                                : *frame.failed + (statement.kind == ResumeNext);
        frame.failed.reset();
    }
    m_environment->error = {};
}

bool Interpreter::holds(const Expression &condition)
{
    const Value value = evaluatePlain(condition);
    return value.type != Type::Null && toTruth(value);
}

void Interpreter::startLoop(const Statement &statement)
{
    const std::vector<Expression> &operands = statement.operands;
    Block &block = m_frame->blocks[statement.slot];
    if (statement.kind == Statement::Kind::ForEach) {
        block.isEntered = false;
        block.held = evaluate(operands[1]);
        if (block.held.type == Type::Array && arrayIn(block.held).bounds.empty())
            fail(LoopNotStarted);
        block.items = block.held.type == Type::Array ? enumerateArray(block.held)
                                                     : objectIn(block.held).enumerate();
        block.isEntered = true;
        block.first = m_frame->next;
        block.end = statement.target;
        if (block.held.type == Type::Array)
            arrayIn(block.held).wasLoopedOver = true;
        if (!takeNextItem(statement))
            m_frame->next = statement.target;
        return;
    }

    const auto number = [&](const Expression &operand) {
        const Value value = evaluatePlain(operand);
        return value.isNumber() && value.type != Type::Empty ? value : realValue(toDouble(value));
    };
    const Value first = number(operands[1]);
    block.held = number(operands[2]);
    block.step = number(operands[3]);
    assign(operands[0], first, false);
    const Value counter = evaluatePlain(operands[0]);
    if (!counter.isVariant && counter.isNumber()) {
        block.held = converted(block.held, counter.type);
        block.step = converted(block.step, counter.type);
    }
    block.isEntered = true;
    if (isPastLimit(counter, block.held, block.step))
        m_frame->next = statement.target;
}

void Interpreter::continueLoop(const Statement &statement)
{
    const Block &block = m_frame->blocks[statement.slot];
    if (!block.isEntered)
        fail(LoopNotStarted);
    if (statement.kind == Statement::Kind::NextEach) {
        if (takeNextItem(statement))
            m_frame->next = statement.target;
        return;
    }
    const Value counter =
        applyBinary(Operator::Add, evaluatePlain(statement.operands[0]), block.step);
    assign(statement.operands[0], counter, false);
    if (!isPastLimit(counter, block.held, block.step))
        m_frame->next = statement.target;
}

bool Interpreter::takeNextItem(const Statement &statement)
{
    const Expression &variable = statement.operands[0];
    const std::optional<Value> item = m_frame->blocks[statement.slot].items();
    if (item)
        assign(variable, *item, item->type == Type::Object);
    else if (variable.variable && variable.variable->declared.type == Type::Object)
        assign(variable, valueOfType(Type::Object), true);
    return item.has_value();
}

void Interpreter::print(const Statement &statement)
{
    constexpr std::size_t ColumnWidth = 14;
    constexpr std::size_t LongestLine = 1 << 16;
    std::string &line = m_unfinishedLine;
    for (const Expression &operand : statement.operands) {
        const Value value = evaluatePlain(operand);
        if (value.isMissing())
            line.append(ColumnWidth - line.size() % ColumnWidth, ' ');
        else if (value.type > Type::Boolean && value.type < Type::Date) // With room for a sign.
            line += (toDouble(value) < 0 ? "" : " ") + toUtf8(toText(value)) + ' ';
        else
            line += value.type == Type::Null ? "Null" : toUtf8(toText(value));
        if (line.size() > LongestLine)
            m_environment->print(std::exchange(line, {}));
    }
    if (statement.endsLine)
        m_environment->print(std::exchange(line, {}));
}

/// `Mid(text, start, length) = replacement`
void Interpreter::replaceMiddle(const Statement &statement)
{
    const Arguments arguments = evaluateArguments(statement.operands);
    const std::size_t last = statement.operands.size() - 1;
    std::u16string text = arguments.text(0);
    const std::u16string replacement = arguments.text(last);
    const long long start = arguments.whole(1) - 1;
    const long long length = last > 2 ? arguments.whole(2) : std::ssize(replacement);
    if (start < 0 || start >= std::ssize(text) || length < 0)
        fail(InvalidArgument);
    std::copy_n(replacement.begin(),
                std::min<long long>({length, std::ssize(replacement), std::ssize(text) - start}),
                text.begin() + start);
    assign(statement.operands[0], textValue(std::move(text)), false);
}

} // namespace combosheet::vba
