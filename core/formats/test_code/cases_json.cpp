#include "core/formats/test_code/test_code.h"

#include "core/document/expectation_json.h"
#include "core/formats/results/run_json.h"
#include "core/formats/test_code/test_case.h"
#include "core/io/tr.h"

#include <QJsonDocument>

namespace combosheet {

static QJsonObject caseToJson(const TestCase &test)
{
    const Rules &rules = test.setup.rules;
    QJsonArray skyfall;
    for (const Orb orb : rules.queue)
        skyfall << valueOf(orb);
    QJsonObject expect = resultToJson(test.right, test.setup);
    const QJsonObject stored = expectationToJson(test.expect, test.game());
    for (const QString &key : stored.keys())
        expect[key] = stored[key];
    return {{"name", test.name},
            {"rules", toQString(test.game().key)},
            {"min-group", rules.minGroup},
            {"hidden-rows", rules.hiddenRows},
            {"board", numberRowsOf(*test.setup.cells)},
            {"skyfall", skyfall},
            {"expect", expect}};
}

QByteArray writeCases(const ExportJob &job, Progress &progress)
{
    // A line for each, where Qt's indented form would take a line for each cell.
    QByteArrayList lines;
    for (const TestCase &test : testCasesOf(job.boards(), progress))
        lines << QJsonDocument(caseToJson(test)).toJson(QJsonDocument::Compact);
    return "[\n" + lines.join(",\n") + "\n]\n";
}

} // namespace combosheet
