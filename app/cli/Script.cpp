#include "app/cli/CommandLine.h"
#include "app/cli/Commands.h"
#include "app/cli/Fonts.h"
#include "app/cli/Interruption.h"
#include "app/cli/Outputs.h"
#include "app/cli/PictureOptions.h"
#include "app/cli/Summary.h"
#include "core/choice/EngineChoice.h"
#include "core/scripting/Interpreter.h"
#include "core/scripting/LayerRuns.h"
#include "core/scripting/LuaText.h"
#include <QFileInfo>

namespace rainbow::cli {
namespace {

/// Takes its answers from the options, and leaves standard output to the results.
class TerminalHost : public script::Host
{
public:
    TerminalHost(script::LayerState first, QStringList answers, Inputs &inputs, const Outputs &outputs)
        : m_current(std::move(first)), m_answers(std::move(answers)), m_inputs(inputs), m_outputs(outputs)
    {
    }

    const PatternFile &file() const { return m_current.file; }
    const script::LayerState &layer() const { return m_current; }

    script::Layout begin() override { return {{m_current}}; }
    void show(const script::Layout &layout) override { m_current = layout.layers[layout.current]; }
    void print(const QString &line) override
    {
        std::fprintf(stderr, "%s\n", script::toLua(line).constData());
    }

    void say(const QString &message) override
    {
        if (!message.trimmed().isEmpty())
            print(message);
    }

    std::optional<QString> ask(const script::Question &question) override
    {
        using Kind = script::Question::Kind;
        const Kind kind = question.kind;
        const bool isToRead = kind == Kind::Note || kind == Kind::Warning || kind == Kind::Help;
        if (isToRead)
            print(question.text);
        if (isToRead || kind == Kind::Replace)
            return QString();
        const bool isPath = kind == Kind::OpenFile || kind == Kind::SaveFile || kind == Kind::Folder;
        if (!m_answers.isEmpty())
            return isPath ? QFileInfo(m_answers.takeFirst()).absoluteFilePath() : m_answers.takeFirst();
        return isPath && QFileInfo(question.proposal).isDir() ? QString() : question.proposal;
    }

    void noteRead(const QString &path, const PatternFile *opened) override
    {
        m_inputs.noteRead(path);
        if (opened)
            m_inputs.noteOpened(path, *opened);
        m_outputs.protectInputs({});
    }

    void noteWritten(const QString &path) override { m_inputs.noteWritten(path); }
    void checkWriting(const QString &path, std::optional<Format> format) override
    {
        m_inputs.protectFrom(path, format);
    }
    void checkAnimation(const QString &path, const Recording &recording) override
    {
        m_inputs.protectFromAnimation(path, recording);
    }
    bool isForced() const override { return m_inputs.isForced(); }

private:
    script::LayerState m_current;
    QStringList m_answers;
    Inputs &m_inputs;
    const Outputs &m_outputs;
};

QList<QCommandLineOption> scriptOptions()
{
    return {
        {"answer", Tr::tr("The answer to the script's next question; repeatable."), "TEXT"},
        {"memory", Tr::tr("The engine's memory limit (half of RAM, at most 4096)."), "MB"},
        {{"o", "output"},
         Tr::tr("Write this file, or with - RLE to standard output; repeatable. %1").arg(outputExtensions()),
         "FILE"},
        forceOption(),
        {{"g", "generations"}, Tr::tr("How far an animation runs on from the script's last world (0)."), "N"},
    };
}

} // namespace

bool runScript(const QStringList &arguments)
{
    CommandLine line(Tr::tr("Run a Lua script, such as one that was written for Golly."),
                     scriptOptions() + PictureOptions::list());
    if (!line.parse(arguments, "rainbowlife-cli script FILE.lua [PATTERN] [options]",
                    "  rainbowlife-cli script build.lua -o built.rle\n  rainbowlife-cli script goto.lua "
                    "acorn.rle --answer 5206 --json",
                    2))
        return true;
    if (!line.file())
        throw UsageError{Tr::tr("give a script to run")};
    checkExtensions(line.texts("output"));
    if (line.has("generations") && std::ranges::none_of(line.texts("output"), isAnimationPath))
        throw UsageError{Tr::tr("--%1 needs an animation to write").arg("generations")};
    const PictureOptions pictures = PictureOptions::of(line);
    const Resources resources{0, line.number("memory", 1, 1 << 30, 0) << 20};
    Inputs inputs;
    inputs.setForced(line.has("force"));
    const auto source = script::Script::fromFile(*line.file(), line.ruleSearch());
    script::LayerState first{.file = {}, .name = Tr::tr("Untitled")};
    if (line.files().size() > 1) {
        const QFileInfo pattern(line.files()[1]);
        first = {0,
                 openPattern(line.files()[1], {}, line.ruleSearch()),
                 {},
                 {},
                 pattern.fileName(),
                 pattern.absoluteFilePath()};
        first.start = first.file.world;
        inputs.noteOpened(line.files()[1], first.file);
    }

    Task &task = catchInterruptions();
    Recording recording = pictures.recording;
    recording.resources = resources;
    Outputs outputs(line.texts("output"), recording, inputs);
    if (outputs.hasFailed() && outputs.isEmpty())
        return false;
    const auto fonts = loadFonts();
    TerminalHost host(first, line.texts("answer"), inputs, outputs);
    const Result<> ended = attempt([&] {
        orThrow(script::Interpreter(resources).run(source, host, task));
        // The script may have caught the refusal, or have read a rule file.
        outputs.protectInputs(recording);
    });
    if (!ended) {
        printError(failedWith(ended, ErrorKind::Cancelled) ? Tr::tr("interrupted") : ended.error().message);
        if (!failedWith(ended, ErrorKind::BadInput) && host.file().world != first.file.world)
            outputs.keepStopped(host.file());
        return false;
    }
    PatternFile file = host.file();
    pictures.applyTo(file.appearance);
    recording.start = file.world;
    recording.look = Look::of(file.appearance);
    recording.look.marksOutside = !recording.framing.size;
    recording.track = ViewerScript::of(file.notes.comments).track;
    if (recording.look.exposure > 0 && (outputs.hasStill() || outputs.hasAnimation())) {
        const Result<Pattern> exposure =
            attempt([&] { return exposureOfLayer(host.layer(), resources, &task); });
        if (!exposure) {
            printError(exposure.error().message);
            outputs.keepStopped(file);
            return false;
        }
        recording.exposure = *exposure;
    }
    Recording still = recording;
    still.generations = 0;
    outputs.write(file, recording, still, task);
    if (outputs.hasFailed())
        return false;
    printSummary(
        summaryOf(*orThrow(makeAutomaton(Engine::Auto, recording.start, resources)), line.has("json")),
        line.texts("output"));
    return true;
}

} // namespace rainbow::cli
