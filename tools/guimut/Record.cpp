#include "Command.h"
#include "Progress.h"

#include "Platform/Display.h"
#include "Platform/Interrupt.h"
#include "Platform/TemporaryFolder.h"
#include "ProbeHost/ProbeBuild.h"
#include "ProbeHost/Recording.h"
#include "Protocol/Trace.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

namespace guimut {
namespace {

struct RecordOptions {
  std::string output;
  std::string name = "default";
  std::optional<unsigned> repeats;
  bool pictures = false;
  bool ownDisplay = false;
  std::string windowManager;
  fs::path probes;
};

} // namespace

static size_t countTraces(const fs::path &folder) {
  std::error_code absent;
  return llvm::count_if(fs::directory_iterator(folder, absent), [](const fs::path &path) {
    return path.extension() == traceFormat::extension;
  });
}

static llvm::Expected<Ending> recordOnce(const RecordOptions &options, Launch launch) {
  Recording recording{options.output, options.name, {}, {}};
  recording.probes = options.probes;
  if (options.pictures)
    recording.pictureFolder = recording.traceFolder / "pictures";
  auto variables = probeEnvironment(recording);
  if (!variables)
    return variables.takeError();
  for (const auto &[name, value] : *variables)
    launch.environment[name] = value;
  launch.sharesStreams = true;
  return runProcess(std::move(launch));
}

/// The exit code of the last run that failed, as a shell would give it.
static llvm::Expected<int> recordRepeats(const RecordOptions &options, Launch launch) {
  auto folder = TemporaryFolder::make("guimut-record");
  if (!folder)
    return folder.takeError();
  std::unique_ptr<Display> display;
  if (options.ownDisplay || !options.windowManager.empty() || !hasDisplay()) {
    if (llvm::Error error = Display::start(folder->path(), {.windowManager = options.windowManager})
                                .moveInto(display))
      return error;
    launch.environment = display->environment();
  }
  int code = Done;
  for (unsigned run = 0; run < options.repeats.value_or(1); ++run) {
    if (display && run > 0)
      display->reset();
    llvm::Expected<Ending> ending = recordOnce(options, launch);
    if (!ending)
      return ending.takeError();
    if (ending->succeeded())
      continue;
    llvm::WithColor::warning(llvm::errs(), "guimut")
        << launch.arguments.front() << " " << ending->describe() << "\n";
    code = ending->kind == Ending::Signalled ? 128 + ending->code : ending->code;
  }
  return code;
}

static llvm::Expected<int> record(RecordOptions options, const std::vector<std::string> &words) {
  if (options.output.empty() || words.empty())
    return makeError(
        "record needs a folder and a command, as in: guimut record -o traces -- ./app");
  if (options.repeats == 0U)
    return makeError("--repeat must be at least 1");
  catchInterrupts();
  if (Progress progress(false);
      llvm::Error error = probesForCommand(words, progress).moveInto(options.probes))
    return error;
  const size_t before = countTraces(options.output);
  llvm::Expected<int> code = recordRepeats(options, {.arguments = words});
  if (!code)
    return code;
  const size_t made = countTraces(options.output) - before;
  const std::vector<std::string> problems = probeProblems(options.output);
  if (!problems.empty())
    return makeError(llvm::join(problems, "\n"));
  if (made == 0)
    llvm::WithColor::warning(llvm::errs(), "guimut")
        << "nothing was recorded: " << words.front()
        << " made no widget with a shared Qt or wxWidgets library\n";
  else
    llvm::errs() << "Recorded " << counted(made, "trace") << " in " << options.output << "\n";
  return code;
}

void defineRecord(Command &command) {
  auto options = std::make_shared<RecordOptions>();
  command.describe("Run any command and save the traces of its GUI",
                   "  guimut record -o old --repeat 3 -- old/login-test\n"
                   "  guimut record -o new -- new/login-test\n"
                   "  guimut-analyze --baseline old --candidate new");
  command.option("-o,--output", "DIR", options->output, "Add the traces to this folder");
  command.option("--name", "TEST", options->name,
                 "The test's name; traces of one name are repeats (default: default)");
  command.option("--repeat", "N", options->repeats, "Run N times, so that noise shows");
  command.flag("--pictures", options->pictures, "Also save each window as a PNG when it changes");
  command.flag("--xvfb", options->ownDisplay, "Use an Xvfb even if there is a display");
  command.option("--window-manager", "CMD", options->windowManager,
                 "Use an Xvfb with this window manager");
  command.takesTrailingWords = true;
  command.action = [options](const auto &words) { return record(*options, words); };
}

} // namespace guimut
