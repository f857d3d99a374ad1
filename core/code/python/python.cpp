#include "core/code/python/python.h"

#include "core/code/code_run.h"
#include "core/code/dialect.h"
#include "core/code/own_game.h"
#include "core/code/python/python_events.h"
#include "core/code/python/python_process.h"
#include "core/io/tr.h"

#include <QDeadlineTimer>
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
    PythonProgram(const std::vector<SourceFile> &sources, Rules rules,
                  std::chrono::seconds timeLimit, Rights rights, bool loadsAsGame)
        : Program(sources, kindOf(sources)), m_givenFiles(files().size()),
          m_rules(std::move(rules)), m_timeLimit(timeLimit), m_loadsAsGame(loadsAsGame)
    {
        // Like a missing Python, this is no fault of the code.
        if ((rights == Rights::Confined || isWholeGame() || loadsAsGame)
            && !m_folder.emplace().isValid())
            throw MissingInterpreter(Tr::tr("Python cannot be given a temporary folder: %1")
                                         .arg(m_folder->errorString())
                                         .toStdString());
    }

    bool has(std::string_view procedure) const override;
    std::string noteOn(std::string_view procedure) const override;
    std::vector<std::string> procedureNames() const override;
    std::string slipBehind(const Fault &fault) const override;
    std::unique_ptr<Execution> start(Seed seed, Progress &progress) override;
    void forget() override { m_isImportDue = true; }
    std::vector<std::string> notesOnLoading() const override { return m_notes; }

    /// Starts Python, and imports the files to see what they have.
    void load(const Progress &progress);
    void call(std::string_view procedure, const Layer *result, Host &host, Seed seed,
              const Progress &progress);
    QJsonObject draft(double seconds, Progress &progress);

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
    bool m_loadsAsGame; ///< It has no adapter yet, but must not be played.
    std::vector<PythonFunction> m_functions;
    std::vector<std::string> m_notes;
    std::optional<QTemporaryDir> m_folder;    ///< Where confined code may write.
    std::unique_ptr<PythonProcess> m_process; ///< Null after it had to be ended.
    bool m_isImportDue = true;
    bool m_isSeedDue = true;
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
    if (!mayHave(procedure))
        return found;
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
    return (function && function->lacking.isEmpty())
           || (kind() == CodeKind::Script && mayHave(procedure));
}

std::string PythonProgram::noteOn(std::string_view procedure) const
{
    const PythonFunction *function = functionNamed(procedure);
    if (!function || function->lacking.isEmpty())
        return {};
    if (isWholeGame())
        return Text::tr("%1 is not checked, because a phase in an adapter takes no parameters.")(
            function->name.toStdString());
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
    return function && !isWholeGame()
               ? slipInWords(function->slips, fault, function->parameters, files())
               : "";
}

std::unique_ptr<Execution> PythonProgram::start(Seed seed, Progress &progress)
{
    // The import travels with the first call: that saves a message, and its prints have a host.
    m_isImportDue |= kind() != CodeKind::Adapter;
    m_isSeedDue = true;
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
        sources.append(QJsonArray{toQString(file.name), toQString(file.text), file.isImported});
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
    const char *kinds[] = {"phases", "adapter", "script"};
    const std::optional<Adapter> adapter = adapterIn(files());
    return {{"kind", m_loadsAsGame ? "game" : kinds[static_cast<int>(kind())]},
            {"main", adapter ? adapter->place.file : 0},
            {"files", sources},
            {"layers", QJsonArray::fromStringList(layerKeys())},
            {"phases", phases},
            {"numbers", numbers()},
            {"limits", limits},
            {"home", toQString(files().front().home)},
            {"confined to", m_folder ? m_folder->path() : QString()}};
}

void PythonProgram::load(const Progress &progress)
{
    auto process = std::make_unique<PythonProcess>(m_timeLimit, progress);
    std::vector<PythonFunction> functions;
    std::vector<SourceFile> sources(m_files.begin(),
                                    m_files.begin() + std::ptrdiff_t(m_givenFiles));
    std::vector<std::string> notes;
    const auto listen = [&](const QJsonArray &event) {
        throwIfFailure(event, m_rules);
        if (kindOfEvent(event) == PythonEvent::Procedure) {
            functions.push_back({placeOfEvent(event).file, event.at(3).toString(),
                                 event.at(4).toVariant().toStringList(),
                                 event.at(5).toVariant().toStringList(), event.at(6).toArray()});
        } else if (kindOfEvent(event) == PythonEvent::File) {
            sources.push_back({.name = event.at(1).toString().toStdString(),
                               .text = event.at(2).toString().toStdString(),
                               .isImported = true});
        } else if (kindOfEvent(event) == PythonEvent::Passed) {
            notes.push_back(nameOf(placeOfEvent(event), sources) + ": " + passingInWords(event));
        }
    };
    try {
        process->ask(loadRequest(), progress, listen);
    } catch (const CodeError &error) {
        const CodeError explained(error.place, withLikelyCause(error.what(), notes));
        throw UnreadableCode(error.isLimit ? error : explained, sources);
    }
    m_files = std::move(sources);
    m_functions = std::move(functions);
    m_notes = std::move(notes);
    m_process = std::move(process);
    m_isSeedDue = true;
    m_isImportDue = kind() != CodeKind::Adapter;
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

QJsonObject scriptRequest(const Dialect &dialect, const Rules &rules, const Host &host)
{
    Board board(rules.size);
    for (const Cell cell : readingOrder(rules.size)) {
        const CellValue value = host.peek({&BoardLayer, cell});
        board[cell] =
            value == CellValue() ? Orb::Empty : orbOf(static_cast<int>(get<double>(value)));
    }
    QJsonArray symbols;
    for (const std::string &symbol : dialect.symbolsOf(rules))
        symbols << toQString(symbol);
    return {{"input", toQString(dialect.inputFor(board, rules))},
            {"symbols", symbols},
            {"input file", toQString(dialect.inputFile)},
            {"output file", toQString(dialect.outputFile)}};
}

void PythonProgram::call(std::string_view procedure, const Layer *result, Host &host, Seed seed,
                         const Progress &progress)
{
    if (!m_process)
        load(progress);
    if (!has(procedure) && !procedure.empty())
        throw CodeError({}, Tr::tr("The code has no %1.").arg(toQString(procedure)).toStdString());

    const PythonFunction *function = functionNamed(procedure);
    QJsonObject request = callRequest(function ? *function : PythonFunction(), result, host);
    if (std::exchange(m_isSeedDue, false)) {
        request.insert("seed", qint64{seed});
        request.insert("afresh", std::exchange(m_isImportDue, false));
    }
    if (const Dialect *dialect = files().front().dialect.get())
        request.insert("script", scriptRequest(*dialect, m_rules, host));
    const auto endIfCutShort = qScopeGuard([this] {
        if (!m_process->isUsable())
            m_process.reset();
    });
    m_process->ask(request, progress,
                   [&](const QJsonArray &event) { deliverEvent(event, m_rules, host); });
}

QJsonObject PythonProgram::draft(double seconds, Progress &progress)
{
    QJsonObject found;
    m_process->ask({{"draft", seconds}}, progress, [&](const QJsonArray &event) {
        throwIfFailure(event, m_rules);
        if (kindOfEvent(event) == PythonEvent::Progress)
            progress.report(event.at(3).toInt(), 100);
        else if (kindOfEvent(event) == PythonEvent::Draft)
            found = event.at(3).toObject();
    });
    return found;
}

} // namespace

QJsonObject tryPythonGame(const std::vector<SourceFile> &files, std::vector<std::string> &notes,
                          Progress &progress)
{
    constexpr std::chrono::seconds LongestWait{9};
    const QDeadlineTimer deadline(std::chrono::seconds(7));
    PythonProgram program(files, Rules(), LongestWait, Rights::Confined, true);
    program.load(progress);
    notes = program.notesOnLoading();
    try {
        return program.draft(std::max(0.5, static_cast<double>(deadline.remainingTime()) / 1000),
                             progress);
    } catch (const CodeError &error) {
        notes.push_back(nameOf(error.place, program.files()) + ": " + error.what());
        return {};
    }
}

std::unique_ptr<Program> readPython(const std::vector<SourceFile> &files, const Rules &rules,
                                    Progress &progress, std::chrono::seconds timeLimit,
                                    Rights rights)
{
    const bool isPlayable = mayBeGame(files) && opensWindow(files);
    auto program = std::make_unique<PythonProgram>(files, rules, timeLimit, rights, isPlayable);
    program->load(progress);
    return program;
}

} // namespace combosheet
