#include "core/code/vba/vba.h"

#include "core/code/code_run.h"
#include "core/code/vba/interpreter.h"
#include "core/engine/engine.h"

namespace combosheet::vba {
namespace {

bool needsArguments(const Procedure &procedure)
{
    return procedure.parameterCount > 0 && !procedure.variables[0].isOptional
           && !procedure.variables[0].isParamArray;
}

/// A class's Count belongs to its objects, and is no phase.
bool couldBePhase(const Procedure &procedure)
{
    const Module &module = *procedure.module;
    return procedure.isWritten && module.kind != Module::Kind::Class
           && (procedure.word == "sub" || (procedure.word == "function" && !module.isObject()));
}

/// Itself, and all that it may call.
std::vector<const Procedure *> reachOf(const Procedure &procedure)
{
    std::vector<const Procedure *> reached{&procedure};
    std::set<const Procedure *> seen{&procedure};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const Procedure *callee : reached[index]->callees) {
            if (seen.insert(callee).second)
                reached.push_back(callee);
        }
    }
    return reached;
}

class VbaProgram : public Program
{
public:
    VbaProgram(std::vector<SourceFile> sources, Rules rules)
        : Program(std::move(sources)), m_rules(std::move(rules))
    {
        for (int index = 0; const SourceFile &file : files())
            m_modules.push_back(parseModule(file, index++));
        std::vector<std::string> keys{lowered(std::string(WaveStart))};
        for (const Phase *phase : replaceablePhases(*m_rules.game))
            keys.push_back(lowered(std::string(phase->key)));
        m_resolution = resolve(m_modules, {keys.begin(), keys.end()});
        checkModules(m_modules);

        for (const std::string &key : keys) {
            if (const Procedure *procedure = find(key); procedure && !needsArguments(*procedure)) {
                m_phases.push_back(procedure);
                std::ranges::copy(reachOf(*procedure), std::inserter(m_reached, m_reached.end()));
            }
        }
        for (const auto &module : m_modules)
            requireReadable(*module, keys);
        findBoardSheet();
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

    std::vector<std::string> procedureNames() const override
    {
        std::vector<std::string> names;
        for (const auto &module : m_modules) {
            for (const auto &[key, procedure] : module->procedures) {
                if (couldBePhase(procedure) && !needsArguments(procedure))
                    names.push_back(procedure.name);
            }
        }
        return names;
    }

    std::string slipBehind(const combosheet::Fault &fault) const override;

    std::vector<CodeError> syntaxErrors() const override
    {
        std::vector<CodeError> errors;
        for (const auto &module : m_modules) {
            if (module->failure)
                errors.push_back(*module->failure);
            for (const auto &[key, procedure] : module->procedures) {
                if (procedure.failure)
                    errors.push_back(*procedure.failure);
            }
        }
        std::ranges::stable_sort(errors, {}, &CodeError::place);
        return errors;
    }

    std::unique_ptr<Execution> start(Seed seed, Progress &progress) override;

    void run(std::string_view name, Interpreter &interpreter, Host &host)
    {
        const Procedure *procedure = find(name);
        if (!procedure)
            return;
        const auto [known, isNew] = m_obstacles.try_emplace(procedure);
        if (isNew)
            known->second = mistakeThatStops(*procedure);
        if (known->second)
            throw *known->second;
        interpreter.run(*procedure, host);
    }

private:
    /// Of several, the one that suits a phase best: callable, in a standard module, and public.
    const Procedure *find(std::string_view name) const
    {
        const auto rank = [](const Procedure &procedure) {
            return std::tuple(!needsArguments(procedure), !procedure.module->isObject(),
                              procedure.isPublic);
        };
        const std::string key = lowered(std::string(name));
        const Procedure *best = nullptr;
        for (const auto &module : m_modules) {
            const auto found = module->procedures.find(key);
            if (found != module->procedures.end() && couldBePhase(found->second)
                && (!best || rank(found->second) > rank(*best)))
                best = &found->second;
        }
        return best;
    }

    /// A module that cannot be parsed is passed over only if it surely has no part in the phases.
    void requireReadable(const Module &module, const std::vector<std::string> &keys) const
    {
        if (!module.isUnreadable)
            return;
        const std::string text = lowered(files()[module.file].text);
        const auto mayHide = [&](const std::string &key) {
            return !has(key) && text.find(' ' + key + "()") != std::string::npos;
        };
        const auto usesIt = [&](const Procedure *user) {
            return user->modulesUsed.contains(&module);
        };
        if (m_phases.empty() || std::ranges::any_of(m_reached, usesIt)
            || std::ranges::any_of(keys, mayHide))
            throw *module.failure;
    }

    /// Excel compiles a whole module before it runs any of it, so a mistake anywhere in one stops
    /// the phases that use it. But if some phase calls the procedure at fault, only that phase is
    /// stopped, and the others still get verdicts of their own.
    std::optional<CodeError> mistakeThatStops(const Procedure &phase) const
    {
        const std::vector<const Procedure *> reached = reachOf(phase);
        for (const Procedure *procedure : reached) {
            for (const auto &module : m_modules) {
                if (module->failure && procedure->modulesUsed.contains(module.get()))
                    return module->failure;
            }
            if (procedure->failure)
                return procedure->failure;
        }
        for (const Procedure *procedure : reached) {
            for (const auto &[key, other] : procedure->module->procedures) {
                if (other.failure && !m_reached.contains(&other))
                    return other.failure;
            }
        }
        return std::nullopt;
    }

    /// A sheet may be named through a constant, a variable or a function. So to see which sheets
    /// the phases read, we run each of them once, with the board on every sheet.
    void findBoardSheet()
    {
        for (const Procedure *phase : m_phases) {
            if (phase->module->kind == Module::Kind::Sheet)
                m_sheets.boardNames.insert(phase->module->key);
        }
        if (!m_resolution.mayNameSheets)
            return;
        SheetPlan trial = m_sheets;
        trial.isTrial = true;
        Progress &progress = Progress::unwatched();
        Interpreter interpreter(m_rules, trial, 0, progress, m_resolution.staticCount);
        for (const Procedure *phase : m_phases) {
            Sheet sheet =
                firstWaveSheet({.rules = m_rules, .cells = Board(m_rules.size, Orb::Red)});
            Tracer trace(sheet, progress);
            SheetHost host(files(), m_rules, 0, progress);
            host.beginPhase(nullptr, sheet, trace);
            std::optional<CodeError> ignored;
            attempt(ignored, [&] { run(phase->name, interpreter, host); });
        }
        m_sheets = interpreter.sheets().planAfterTrial(m_resolution.usesActiveSheet);
    }

    Rules m_rules;
    Modules m_modules;
    Resolution m_resolution;
    std::vector<const Procedure *> m_phases; ///< Wave_Start too.
    std::set<const Procedure *> m_reached;   ///< By any of them.
    std::map<const Procedure *, std::optional<CodeError>> m_obstacles;
    SheetPlan m_sheets;
};

class VbaExecution : public Execution
{
public:
    VbaExecution(VbaProgram &program, const Rules &rules, const SheetPlan &sheets, Seed seed,
                 Progress &progress, int staticCount)
        : m_program(program), m_interpreter(rules, sheets, seed, progress, staticCount)
    {
    }

    /// VBA writes to the sheet itself, and returns no grid.
    void call(std::string_view name, const Layer *, Host &host) override
    {
        m_program.run(name, m_interpreter, host);
    }

private:
    VbaProgram &m_program;
    Interpreter m_interpreter;
};

std::unique_ptr<Execution> VbaProgram::start(Seed seed, Progress &progress)
{
    return std::make_unique<VbaExecution>(*this, m_rules, m_sheets, seed, progress,
                                          m_resolution.staticCount);
}

std::string VbaProgram::slipBehind(const combosheet::Fault &fault) const
{
    const Procedure *phase = find(fault.procedure);
    if (!phase || mistakeThatStops(*phase))
        return {};
    for (const Procedure *procedure : reachOf(*phase)) {
        if (const std::optional<Slip> &slip = procedure->slip)
            return slip->sentence(slip->name, lineInWords(slip->place, files()));
    }
    if (m_sheets.lookalike.empty() || !fault.wrong)
        return {};
    return Text::tr("The code also reads the sheet %1, which is not the board's: the board is on "
                    "the active sheet.")(m_sheets.lookalike);
}

} // namespace
} // namespace combosheet::vba

std::unique_ptr<combosheet::Program> combosheet::readVba(std::vector<SourceFile> files,
                                                         const Rules &rules)
{
    return std::make_unique<vba::VbaProgram>(std::move(files), rules);
}
