#include "ui/panels/suite/suite_results.h"

namespace combosheet {

static std::size_t hashOfSetup(const Setup &setup)
{
    return setup.cells ? qHashBits(setup.cells->values().data(),
                                   setup.cells->values().size() * sizeof(Orb), setup.seed)
                       : setup.seed;
}

SuiteResults::SuiteResults(Playhead &playhead) : m_playhead(playhead)
{
    connect(&playhead.document(), &Document::changed, this, &SuiteResults::workOutMore);
    connect(&playhead.code(), &UserCode::runWanted, this, &SuiteResults::followCode);
    followCode();
}

const SuiteResults::Entry *SuiteResults::entryOf(const Setup &setup) const
{
    const auto [first, last] = m_entries.equal_range(hashOfSetup(setup));
    const auto found =
        std::find_if(first, last, [&](const Entry &entry) { return entry.setup == setup; });
    return found == last ? nullptr : &*found;
}

std::optional<bool> SuiteResults::agrees(const NamedBoard &board) const
{
    const Entry *entry = entryOf(board.setup);
    return entry ? entry->outcome.agreesWith(board.expect, *board.setup.rules.game) : std::nullopt;
}

void SuiteResults::followCode()
{
    UserCode &code = m_playhead.code();
    m_code = code.filesInUse();
    m_mayRun = !code.isInUse() || (!code.awaitsAgreement() && code.watched().error().isEmpty());
    m_job.cancel();
    m_entries.clear();
    emit changed();
    workOutMore();
}

// In batches, so that a long list fills as one watches, and an edit never waits for all of it.
void SuiteResults::workOutMore()
{
    constexpr std::size_t BoardsInBatch = 250;
    const Document &document = m_playhead.document();
    std::vector<Setup> batch;
    const bool isAwaited = !entryOf(document.setup());
    if (isAwaited) {
        batch.push_back(document.setup());
    } else if (!m_job.isRunning()) {
        for (const NamedBoard &board : document.workbook().boards) {
            if (batch.size() < BoardsInBatch && !entryOf(board.setup))
                batch.push_back(board.setup);
        }
    }
    if (batch.empty() || !m_mayRun)
        return;

    const auto work = [batch, code = m_code](Progress &progress) {
        BoardTester tester(code);
        std::vector<Entry> entries;
        for (const Setup &setup : batch)
            entries.push_back({setup, tester.outcomeOf(setup, progress)});
        return entries;
    };
    m_job.start(
        work,
        [this](const std::vector<Entry> &entries) {
            for (const Entry &entry : entries) {
                if (!entryOf(entry.setup))
                    m_entries.insert(hashOfSetup(entry.setup), entry);
            }
            emit changed();
            workOutMore();
        },
        isAwaited ? UnfeltWait : std::chrono::milliseconds());
}

} // namespace combosheet
