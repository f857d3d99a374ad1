#pragma once

#include "core/code/program.h"
#include "tests/support/boards.h"

#include <map>

namespace combosheet::test {

/// Keeps all that code does, for a test to look at.
struct RecordingHost : Host
{
    explicit RecordingHost(const Setup &setup = padSetup()) : size(setup.rules.size)
    {
        for (const Cell cell : readingOrder(setup.rules.size)) {
            if (const int value = valueOf((*setup.cells)[cell]))
                cells[{&BoardLayer, cell}] = static_cast<double>(value);
        }
    }

    Size size;
    ValueTexts texts;

    CellValue read(Address address) override
    {
        reads.push_back(address);
        return peek(address);
    }
    CellValue peek(Address address) const override
    {
        return cells.contains(address) ? cells.at(address) : CellValue();
    }
    void write(Address address, const CellValue &value) override { cells[address] = value; }
    void offer(const ReturnedGrids &returned) override
    {
        if (returned.grids.empty())
            throw CodeError(returned.place, returned.misfit);
        for (const Cell cell : readingOrder(size))
            write({returned.layer, cell}, returned.grids.front()[size.indexOf(cell)]);
    }
    void print(std::string_view line) override { output.emplace_back(line); }
    bool isRecording() const override { return records; }
    void beginCall(std::string_view) override {}
    void returnTo(int) override {}
    ValueTexts &values() override { return texts; }
    void noteVariable(Variable::Kind, std::string_view name, int value, Mention) override
    {
        variables[std::string(name)] = value == Unset ? "" : texts.textOf(value);
    }
    void endStep(SourcePlace place, int depth) override
    {
        lines.push_back(place.line);
        depths.push_back(depth);
        countSteps(1, place);
    }
    void countSteps(long long count, SourcePlace place) override
    {
        if ((steps += count) <= MaxPhaseSteps)
            return;
        CodeError error(place, "too many steps");
        error.isLimit = true;
        throw CodeError(error);
    }

    bool records = true;
    long long steps = 0;
    std::map<Address, CellValue> cells;
    std::map<std::string, std::string> variables;
    std::vector<Address> reads;
    std::vector<std::string> output;
    std::vector<int> lines;
    std::vector<int> depths;
};

} // namespace combosheet::test
