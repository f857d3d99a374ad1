#include "core/code/vba/vba.h"

#include "core/code/vba/interpreter.h"

namespace combosheet::vba {
namespace {

bool needsArguments(const Procedure &procedure)
{
    return procedure.parameterCount > 0 && !procedure.variables[0].isOptional
           && !procedure.variables[0].isParamArray;
}

class VbaProgram : public Program
{
public:
    VbaProgram(std::vector<SourceFile> sources, const Rules &rules)
        : Program(std::move(sources)), m_rules(rules)
    {
        for (int index = 0; const SourceFile &file : files())
            m_modules.push_back(parseModule(file, index++));
        m_staticCount = resolve(m_modules);
    }

    bool has(std::string_view name) const override
    {
        const Procedure *procedure = find(name);
        return procedure && !needsArguments(*procedure);
    }

    std::string noteOn(std::string_view name) const override
    {
        const Procedure *procedure = find(name);
        if (!procedure || !needsArguments(*procedure))
            return {};
        return Text::tr("%1 needs arguments, so it counts as a helper. A phase in VBA takes none.")(
            procedure->name);
    }

    std::vector<CodeError> syntaxErrors() const override
    {
        std::vector<CodeError> errors;
        for (const auto &module : m_modules) {
            for (const auto &[key, procedure] : module->procedures) {
                if (procedure.failure)
                    errors.push_back(*procedure.failure);
            }
        }
        return errors;
    }

    std::unique_ptr<Execution> start(Seed seed, Progress &progress) override;

    /// Of several, the one that suits a phase best: callable, in a standard module, and public.
    const Procedure *find(std::string_view name) const
    {
        const auto rank = [](const Procedure &procedure) {
            return std::tuple(!needsArguments(procedure), !procedure.module->isClass,
                              procedure.isPublic);
        };
        const std::string key = lowered(std::string(name));
        const Procedure *best = nullptr;
        for (const auto &module : m_modules) {
            const auto found = module->procedures.find(key);
            if (found != module->procedures.end() && found->second.isWritten
                && (!best || rank(found->second) > rank(*best)))
                best = &found->second;
        }
        return best;
    }

private:
    Rules m_rules;
    Modules m_modules;
    int m_staticCount = 0;
};

class VbaExecution : public Execution
{
public:
    VbaExecution(const VbaProgram &program, const Rules &rules, Seed seed, Progress &progress,
                 int staticCount)
        : m_program(program), m_interpreter(rules, seed, progress, staticCount)
    {
    }

    /// VBA writes to the sheet itself, and returns no grid.
    void call(std::string_view name, const Layer *, Host &host) override
    {
        if (const Procedure *procedure = m_program.find(name))
            m_interpreter.run(*procedure, host);
    }

private:
    const VbaProgram &m_program;
    Interpreter m_interpreter;
};

std::unique_ptr<Execution> VbaProgram::start(Seed seed, Progress &progress)
{
    return std::make_unique<VbaExecution>(*this, m_rules, seed, progress, m_staticCount);
}

} // namespace
} // namespace combosheet::vba

std::unique_ptr<combosheet::Program> combosheet::readVba(std::vector<SourceFile> files,
                                                         const Rules &rules)
{
    return std::make_unique<vba::VbaProgram>(std::move(files), rules);
}
