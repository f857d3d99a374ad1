// A phase that is not written gets one line, which calls ours under another name: drop_combo calls
// supplied_drop_combo. Our helpers are renamed likewise, so that they clash with nothing of the
// student's. Each language's reader takes a phase with such a call for one that is not written.
#include "core/code/examples/saved_game.h"

#include "core/code/code_run.h"
#include "core/code/examples/definitions.h"
#include "core/code/examples/listing.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace combosheet {

namespace {

constexpr char GameHeading[] = " ---- The game ----";

QRegularExpression patternOf(const QString &pattern)
{
    using enum QRegularExpression::PatternOption;
    return QRegularExpression(pattern, MultilineOption | CaseInsensitiveOption);
}

QRegularExpression wordOf(const QString &name)
{
    return QRegularExpression(R"((?<![.\w]))" + name + "\\b");
}

/// In the name's own style: supplied_neighbours, Supplied_Spot or SUPPLIED_MARK.
QString prefixed(const QString &prefix, const QString &name)
{
    return (name.isLower() ? prefix.toLower() : name.isUpper() ? prefix.toUpper() : prefix) + name;
}

QString suppliedName(const QString &name)
{
    return prefixed("Supplied_", name);
}

/// The program, and what is being gathered to go before and after it.
struct GameFile
{
    const CodeLanguage &language;
    QString text;
    QStringList constants;
    QStringList procedures;

    QString gap() const { return QString(language.skeleton.blankLines + 1, '\n'); }

    /// As the student has written it. Empty if the program has no such thing.
    QString spellingOf(const QString &name) const
    {
        const QString pattern =
            R"((%1|^(\w+ )?function |^from .* import .*\b|^(?=%2 = ))(?<name>%2)\b)";
        return patternOf(pattern.arg(language.syntax.procedure, name)).match(text).captured("name");
    }

    bool defines(const QString &name) const { return !spellingOf(name).isEmpty(); }

    /// So that the game can call it.
    void ensureDefined(const QString &name)
    {
        if (!defines(name))
            text += gap().sliced(1) + language.skeleton.emptyProcedure(name, {}).join('\n') + '\n';
        else if (!language.ignoresCase && !spellingOf(name).isLower())
            text += gap().sliced(1) + name.toLower() + " = " + spellingOf(name) + '\n';
    }

    /// If that phase of the student's is empty, it is made to call ours.
    void supply(const Definition &phase, const Definitions &helpers)
    {
        ensureDefined(phase.name);
        const QRegularExpressionMatch empty =
            patternOf(language.patternOfEmpty(phase.name)).match(text);
        if (!empty.hasMatch())
            return;
        const QRegularExpressionMatch head =
            patternOf("^(Sub|def) (" + phase.name + R"((\(.*\)):?))").match(phase.lines.join('\n'));
        const QString parameters = head.captured(3) == "()" ? "" : head.captured(3);
        const QStringList remark = language.commentOf(
            Tr::tr("This phase is not written yet. To write it, replace the next line."));
        text.replace(empty.capturedStart("head"), empty.capturedEnd() - empty.capturedStart("head"),
                     head.captured(2) + "\n    " + remark.join("\n    ") + "\n    "
                         + suppliedName(phase.name) + parameters
                         + empty.captured("body").remove(
                             patternOf(R"((\A|\n)[ \t]*(pass\b|\.\.\.|""".*""")|\n    $)")));

        Definitions available = helpers;
        available.push_back(phase);
        for (const Definition &needed : neededBy(phase, available)) {
            QString code = needed.lines.join('\n');
            code.replace(head.captured(1) + ' ' + phase.name + '(',
                         head.captured(1) + ' ' + suppliedName(phase.name) + '(');
            for (const Definition &helper : helpers) {
                if (!helper.lines.last().startsWith("import "))
                    code.replace(wordOf(helper.name), suppliedName(helper.name));
            }
            (needed.isProcedure ? procedures : constants) << code;
        }
    }

    QString withSuppliedPhases()
    {
        if (procedures.isEmpty())
            return text;
        constants.removeDuplicates();
        procedures.removeDuplicates();
        const QStringList heading =
            language.commentOf("---- " + Tr::tr("Supplied by ComboSheet") + " ----")
            + language.commentOf(
                Tr::tr("These stand in for the phases that you have not written yet."));
        // VBA wants its constants above every procedure, and below its options.
        if (language.isForExcel) {
            const qsizetype option = text.lastIndexOf(patternOf("^(Attribute VB_Name|Option) "));
            const QStringList above =
                language.commentOf(
                    Tr::tr("These constants are for the supplied phases, further down."))
                + std::exchange(constants, {});
            text.insert(option < 0 ? 0 : text.indexOf('\n', option) + 1, above.join('\n') + gap());
        }
        return text + gap().sliced(1) + (heading + constants).join('\n') + gap()
               + procedures.join(gap()) + '\n';
    }
};

} // namespace

SourceFile gameFileOf(const SourceFile &program, const Rules &rules)
{
    // A Python program of version 2 ends in a loop that prints a board. The game takes its place.
    static const QRegularExpression printingLoop =
        patternOf(R"((^#.*\n)*^def play\(phase, sheet\):\n(( .*)?\n)+def combo_delete\(sheet\):\n)"
                  R"((( .*)?\n)+if __name__ .*\n( .*\n)+? +print\(\*row\)$)");
    GameFile file{languageOf(program),
                  toQString(program.text).remove(printingLoop).trimmed() + '\n'};
    const QString example =
        toQString(wholeExampleOf(rules, file.language).value_or(SourceFile()).text);
    const qsizetype gameStart = example.indexOf(file.language.commentMark + GameHeading);
    if (gameStart < 0 || file.text.contains(GameHeading)
        || (!file.language.command && file.defines("New_Game")))
        return program;

    Definitions helpers = definitionsIn(example.first(gameStart).split('\n'));
    Definitions phases;
    for (const Phase *phase : replaceablePhases(*rules.game)) {
        const auto isPhase = [phase](const Definition &each) {
            return isSameKey(each.name.toStdString(), phase->key);
        };
        std::ranges::copy_if(helpers, std::back_inserter(phases), isPhase);
        std::erase_if(helpers, isPhase);
    }
    for (const Definition &phase : phases)
        file.supply(phase, helpers);
    file.ensureDefined(toQString(WaveStart));
    // The student may have a COLORS or a main of their own.
    QString game = example.sliced(gameStart);
    for (const Definition &part : definitionsIn(game.split('\n'))) {
        if (file.defines(part.name))
            game.replace(wordOf(part.name), prefixed("Game_", part.name));
    }
    return {program.name, (file.withSuppliedPhases() + file.gap().sliced(1) + game).toStdString()};
}

} // namespace combosheet
