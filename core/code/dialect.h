#pragma once

#include "core/model/rules.h"

namespace combosheet {

/// How a script is given a board, and how its answer is judged.
class Dialect
{
public:
    virtual ~Dialect() = default;

    virtual std::string inputFor(const Board &board, const Rules &rules) const = 0;
    /// How the input spells each value, from 0 on.
    virtual std::vector<std::string> symbolsOf(const Rules &rules) const = 0;
    /// Nothing if the answer is right.
    virtual std::string whyWrong(const std::string &output, const Board &board,
                                 const Rules &rules) const = 0;

    std::string name;      ///< For the verdict.
    std::string inputFile; ///< Both are empty unless a judge wants files.
    std::string outputFile;
    bool allowsGarbage = true;
};

} // namespace combosheet
