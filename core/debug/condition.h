#pragma once

#include "core/engine/scorer.h"
#include "core/model/source.h"

namespace combosheet {

/// What a condition can ask of a whole run. Wrong is 1 or 0.
enum class Quantity { Combos, Chains, Erased, Score, Largest, Wrong, Swaps, Wave };

/// Answers a condition's questions about one board, or one moment of a run.
class Facts
{
public:
    virtual ~Facts() = default;

    virtual Totals totals() const = 0;
    virtual bool isGroupedWrongly() const = 0;
    /// Those on the starting board that would not be taken back.
    virtual int swaps() const = 0;
    virtual const Sheet &sheet() const = 0;
    virtual int cellValue(Address address) const { return sheet()[address]; }
    virtual int wave() const { return 1; }
    /// Of the call that somebody's own code is in. Nothing while ours runs.
    virtual std::optional<int> callDepth() const { return std::nullopt; }

    long long amountOf(Quantity quantity) const;
};

/// A test such as `combos >= 7 and not D13 == fire`, for Find and for breakpoints, or any
/// expression to watch.
class Condition
{
public:
    static constexpr int MaxNesting = 64;

    /// A breakpoint may also name the wave and the running algorithm's variables. A watch may name
    /// anything, since it can say that the name has no value.
    enum class Scope { Find, Breakpoint, Watch };

    /// A number, or what one of our names stands for. The first is for neither.
    using Operand = std::variant<std::monostate, long long, Orb, Quantity, Address,
                                 const Variable *, const List *, const Layer *>;
    enum class Relation { Equal, Unequal, Less, AtMost, Greater, AtLeast };
    /// VBA's \ and Mod round towards zero, and Python's // and % round down.
    enum class Operator { Add, Subtract, Multiply, Divide, Quotient, Mod, Floor, FloorRemainder };

    struct Node
    {
        enum class Kind {
            Plain,   ///< Its operand.
            Literal, ///< Text in quotes, 2.5, True or None.
            Name,    ///< A variable of the user's, or else its operand.
            Index,   ///< `parts[0](parts[1])`, or with square brackets.
            Member,  ///< `parts[0].text`
            Length,
            Cells,
            Range,
            Negation,
            Arithmetic,
            Comparison,
            Not,
            And,
            Or,
        };

        Kind kind = Kind::Plain;
        Relation relation = Relation::Equal;
        Operand operand;
        std::vector<Node> parts;
        std::vector<Operator> operators;    ///< Between the parts.
        std::string text;                   ///< As it was typed.
        std::vector<std::string> spellings; ///< Of a name, in the user's code.
    };

    /// It may use the names in the user's code. Throws Error, naming the column of the mistake.
    Condition(std::string_view text, const Rules &rules, Scope scope,
              const UserSource &userSource = {});

    /// A test of something that has no value is false.
    bool holds(const Facts &facts) const { return distance(facts) == 0; }
    /// How far the facts are from meeting it, for a search to climb by. 0 when they do.
    long long distance(const Facts &facts) const;
    /// Its value, in words. Throws Error, saying why, if it has none.
    std::string shownValue(const Facts &facts) const;
    /// Whether it names this quantity, colour or cell.
    bool mentions(const Operand &operand) const;

private:
    Rules m_rules;
    Node m_root;
};

} // namespace combosheet
