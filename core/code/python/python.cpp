#include "core/code/python/python.h"

#include "core/code/code_run.h"
#include "core/code/python/python_events.h"
#include "core/code/python/python_process.h"
#include "core/io/tr.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <utility>

namespace combosheet {
namespace {

/// Something of the user's that can be called, under a name at the top level of a file.
struct PythonFunction
{
    int file = 0;
    QString name;
    QStringList parameters; ///< Those that we fill.
    QStringList lacking;    ///< Those that it needs and we cannot give.
    QJsonArray slips;
};

class PythonProgram : public Program
{
public:
    PythonProgram(std::vector<SourceFile> sources, Rules rules, std::chrono::seconds timeLimit,
                  Rights rights)
        : Program(std::move(sources)), m_givenFiles(files().size()), m_rules(std::move(rules)),
          m_timeLimit(timeLimit)
    {
        // Like a missing Python, this is no fault of the code.
        if (rights == Rights::Confined && !m_folder.emplace().isValid())
            throw MissingInterpreter(Tr::tr("Python cannot be given a temporary folder: %1")
                                         .arg(m_folder->errorString())
                                         .toStdString());
    }

    bool has(std::string_view procedure) const override;
    std::string noteOn(std::string_view procedure) const override;
    std::vector<std::string> procedureNames() const override;
    std::string slipBehind(const Fault &fault) const override;
    std::unique_ptr<Execution> start(Seed seed, Progress &progress) override;

    /// Starts Python, and imports the files to see what they have.
    void load(const Progress &progress);
    void call(std::string_view procedure, const Layer *result, Host &host, Seed seed,
              const Progress &progress);

private:
    const PythonFunction *functionNamed(std::string_view procedure) const;
    QStringList layerKeys() const;
    QJsonObject numbers() const;
    QJsonObject loadRequest() const;
    QJsonObject callRequest(const PythonFunction &function, const Layer *result,
                            const Host &host) const;

    std::size_t m_givenFiles;
    Rules m_rules;
    std::chrono::seconds m_timeLimit;
    std::vector<PythonFunction> m_functions;
    std::optional<QTemporaryDir> m_folder;    ///< Where confined code may write.
    std::unique_ptr<PythonProcess> m_process; ///< Null after it had to be ended.
    bool m_isImportDue = true;
};

class PythonExecution : public Execution
{
public:
    PythonExecution(PythonProgram &program, Seed seed, const Progress &progress)
        : m_program(program), m_seed(seed), m_progress(progress)
    {
    }

    void call(std::string_view procedure, const Layer *result, Host &host) override
    {
        m_program.call(procedure, result, host, m_seed, m_progress);
    }

private:
    PythonProgram &m_program;
    Seed m_seed;
    const Progress &m_progress;
};

/// Of several with that name, the first that we can call.
const PythonFunction *PythonProgram::functionNamed(std::string_view procedure) const
{
    const QString name = toQString(procedure);
    const PythonFunction *found = nullptr;
    for (const PythonFunction &function : m_functions) {
        if (function.name.compare(name, Qt::CaseInsensitive) != 0)
            continue;
        if (function.lacking.isEmpty())
            return &function;
        found = &function;
    }
    return found;
}

bool PythonProgram::has(std::string_view procedure) const
{
    const PythonFunction *function = functionNamed(procedure);
    return function && function->lacking.isEmpty();
}

std::string PythonProgram::noteOn(std::string_view procedure) const
{
    const PythonFunction *function = functionNamed(procedure);
    if (!function || function->lacking.isEmpty())
        return {};
    return Tr::tr("%1 is taken for a helper, not a phase, because it needs %2. A phase can have "
                  "these parameters: %3.")
        .arg(function->name, function->lacking.join(", "),
             (layerKeys() + numbers().keys()).join(", "))
        .toStdString();
}

std::vector<std::string> PythonProgram::procedureNames() const
{
    std::vector<std::string> names;
    for (const PythonFunction &function : m_functions)
        names.push_back(function.name.toStdString());
    return names;
}

std::string PythonProgram::slipBehind(const Fault &fault) const
{
    const PythonFunction *function = functionNamed(fault.procedure);
    return function ? slipInWords(function->slips, fault, function->parameters, files()) : "";
}

std::unique_ptr<Execution> PythonProgram::start(Seed seed, Progress &progress)
{
    // The import travels with the first call: that saves a message, and its prints have a host.
    m_isImportDue = true;
    return std::make_unique<PythonExecution>(*this, seed, progress);
}

QStringList PythonProgram::layerKeys() const
{
    QStringList keys;
    for (const Layer *layer : m_rules.game->layers)
        keys.append(toQString(layer->key));
    return keys;
}

QJsonObject PythonProgram::numbers() const
{
    return {{"colors", m_rules.colors},
            {"min_group", m_rules.minGroup},
            {"hidden_rows", m_rules.hiddenRows}};
}

QJsonObject PythonProgram::loadRequest() const
{
    QJsonArray sources;
    for (const SourceFile &file : std::span(files()).first(m_givenFiles))
        sources.append(QJsonArray{toQString(file.name), toQString(file.text)});
    QJsonArray phases{toQString(WaveStart).toLower()};
    for (const Phase *phase : replaceablePhases(*m_rules.game))
        phases.append(toQString(phase->key).toLower());
    // A library's work, such as a deep copy, grows with the board.
    const long long libraryCalls = Host::MaxPhaseSteps * (1 + m_rules.size.area() / 100);
    const QJsonObject limits{{"steps", Host::MaxPhaseSteps},
                             {"import", 3 * Host::MaxPhaseSteps},
                             {"calls", libraryCalls},
                             {"depth", Host::MaxCallDepth},
                             {"output", qint64{Host::MaxOutputBytes} + 1},
                             {"memory", qint64{PythonMemoryGigabytes} << 30}};
    return {{"files", sources}, {"layers", QJsonArray::fromStringList(layerKeys())},
            {"phases", phases}, {"numbers", numbers()},
            {"limits", limits}, {"confined to", m_folder ? m_folder->path() : QString()}};
}

void PythonProgram::load(const Progress &progress)
{
    auto process = std::make_unique<PythonProcess>(m_timeLimit, progress);
    std::vector<PythonFunction> functions;
    std::vector<SourceFile> sources(m_files.begin(),
                                    m_files.begin() + std::ptrdiff_t(m_givenFiles));
    process->ask(loadRequest(), progress, [&](const QJsonArray &event) {
        throwIfFailure(event, m_rules);
        if (kindOfEvent(event) == PythonEvent::Procedure) {
            functions.push_back({placeOfEvent(event).file, event.at(3).toString(),
                                 event.at(4).toVariant().toStringList(),
                                 event.at(5).toVariant().toStringList(), event.at(6).toArray()});
        } else if (kindOfEvent(event) == PythonEvent::File) {
            sources.push_back(
                {event.at(1).toString().toStdString(), event.at(2).toString().toStdString()});
        }
    });
    m_files = std::move(sources);
    m_functions = std::move(functions);
    m_process = std::move(process);
    m_isImportDue = true;
}

QJsonObject PythonProgram::callRequest(const PythonFunction &function, const Layer *result,
                                       const Host &host) const
{
    QJsonArray layers;
    int resultNumber = -1;
    int number = 0;
    for (const Layer *layer : m_rules.game->layers) {
        if (layer == result)
            resultNumber = number;
        if (layer == result || function.parameters.contains(toQString(layer->key)))
            layers.append(QJsonArray{number, rowsForPython(layer, m_rules.size, host)});
        ++number;
    }
    return {{"file", function.file},
            {"layers", layers},
            {"name", function.name},
            {"record", host.isRecording() ? host.stepsToRecord() : 0},
            {"result", resultNumber}};
}

void PythonProgram::call(std::string_view procedure, const Layer *result, Host &host, Seed seed,
                         const Progress &progress)
{
    if (!m_process)
        load(progress);
    if (!has(procedure))
        throw CodeError({}, Tr::tr("The code has no %1.").arg(toQString(procedure)).toStdString());

    QJsonObject request = callRequest(*functionNamed(procedure), result, host);
    if (std::exchange(m_isImportDue, false))
        request.insert("seed", qint64{seed});
    const auto endIfCutShort = qScopeGuard([this] {
        if (!m_process->isUsable())
            m_process.reset();
    });
    m_process->ask(request, progress,
                   [&](const QJsonArray &event) { deliverEvent(event, m_rules, host); });
}

} // namespace

std::unique_ptr<Program> readPython(std::vector<SourceFile> files, const Rules &rules,
                                    Progress &progress, std::chrono::seconds timeLimit,
                                    Rights rights)
{
    auto program = std::make_unique<PythonProgram>(std::move(files), rules, timeLimit, rights);
    program->load(progress);
    return program;
}

} // namespace combosheet
