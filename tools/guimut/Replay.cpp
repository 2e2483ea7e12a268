#include "Command.h"
#include "PermissionOptions.h"
#include "Progress.h"

#include "Explore/Displays.h"
#include "Explore/ReplayReport.h"
#include "Explore/Update.h"
#include "Explore/UserValues.h"
#include "Platform/Interrupt.h"
#include "ProbeHost/ProbeBuild.h"
#include "ProbeHost/Recording.h"
#include "Project/Project.h"
#include "Support/Error.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"

#include <mutex>

namespace guimut {
namespace {

struct ReplayFlags {
  std::vector<std::string> paths;
  std::string output, junit;
  std::optional<unsigned> timeout, wait, jobs;
  bool visible = false, update = false, noReport = false, stopsEarly = false;
  Permissions permissions;
};

class Replayer {
public:
  Replayer(const ReplayFlags &flags, const std::vector<SavedTest> &tests)
      : flags(flags), tests(tests), replayed(tests.size()), messages(tests.size()) {}

  llvm::Expected<int> run(const Application &application);

private:
  void chooseFolder();
  ReplayOptions optionsFor(const SavedTest &saved) const;
  llvm::Error update(const Application &application, ReplayedTest &test, std::string &message);
  llvm::Error savePictures(size_t index);
  llvm::Error replayOne(const Application &application, size_t index);

  const ReplayFlags &flags;
  const std::vector<SavedTest> &tests;
  /// For pictures and JUnit; empty if there is none.
  fs::path folder;
  std::vector<ReplayedTest> replayed;
  std::mutex mutex;
  /// What is to be said of each test that is over. They are told in their order.
  std::vector<std::optional<std::string>> messages;
  size_t told = 0, updated = 0;
};

} // namespace

/// A replay that nobody asked to leave files is not stopped by a folder that it cannot have.
void Replayer::chooseFolder() {
  folder = flags.output;
  if (!folder.empty() || flags.noReport)
    return;
  if (llvm::Error error = claimOutputFolder("guimut.out"))
    llvm::errs() << "warning: no pictures are kept: " << toString(std::move(error)) << "\n";
  else
    folder = "guimut.out/replay";
}

ReplayOptions Replayer::optionsFor(const SavedTest &saved) const {
  // A trace that ends early would differ from another in all that it lacks.
  return {.wait = flags.wait,
          .goesOn = isBeingRecorded() && !flags.stopsEarly ? ReplayOptions::AfterExpectations
                                                           : ReplayOptions::AfterNone,
          .takesPictures = !folder.empty() && !isBeingRecorded(),
          .fileFolders = fileFoldersOf(saved.file),
          .name = tests.size() > 1 ? saved.file.stem().string() : ""};
}

/// The file is written only if all its steps ran, and the new expectations hold in another run.
llvm::Error Replayer::update(const Application &application, ReplayedTest &test,
                             std::string &message) {
  const SavedTest &saved = *test.saved;
  ReplayOptions options = optionsFor(saved);
  options.goesOn = ReplayOptions::AfterExpectations;
  if (llvm::Error error = replay(saved.test, application, options).moveInto(test.result))
    return error;
  std::vector<StepFailure> &failures = test.result.failures;
  const auto step =
      llvm::find_if(failures, [](const StepFailure &one) { return one.unmet.empty(); });
  if (step != failures.end())
    failures = {StepFailure(*step)};
  if (failures.empty() || failures.front().unmet.empty())
    return llvm::Error::success();
  llvm::Expected<UpdatedTest> rewritten = updateExpectations(saved, failures);
  if (!rewritten) {
    message = toString(rewritten.takeError()) + "\n";
    return llvm::Error::success();
  }
  llvm::Expected<ReplayResult> again = replay(
      rewritten->test, application, {.wait = flags.wait, .fileFolders = options.fileFolders});
  if (!again)
    return again.takeError();
  if (!again->failures.empty()) {
    message = saved.file.string() + " is not updated, because the next run was different again\n";
    return llvm::Error::success();
  }
  if (llvm::Error error = saveUpdate(saved, *rewritten))
    return error;
  test.result = std::move(*again);
  for (const std::string &change : rewritten->changes)
    message += change + "\n";
  const std::lock_guard guard(mutex);
  ++updated;
  return llvm::Error::success();
}

llvm::Error Replayer::savePictures(size_t index) {
  const auto hasSameName = [&](const SavedTest &other) {
    return other.file.stem() == tests[index].file.stem();
  };
  const size_t twins = llvm::count_if(llvm::ArrayRef(tests).take_front(index), hasSameName);
  const std::string stem =
      tests[index].file.stem().string() + (twins > 0 ? "." + std::to_string(twins + 1) : "");
  const auto pathOf = [&](size_t window) {
    return folder / (stem + (window > 0 ? ".window-" + std::to_string(window + 1) : "") + ".png");
  };
  // Those of an earlier failure would mislead.
  for (size_t window = 0; fs::remove(pathOf(window)); ++window)
    continue;
  ReplayedTest &test = replayed[index];
  for (const std::string &png : std::exchange(test.result.pictures, {}))
    if (llvm::Error error =
            writeFile(test.pictures.emplace_back(pathOf(test.pictures.size())), png))
      return error;
  return llvm::Error::success();
}

llvm::Error Replayer::replayOne(const Application &application, size_t index) {
  ReplayedTest &test = replayed[index] = {&tests[index]};
  std::string message;
  if (llvm::Error error = flags.update
                              ? update(application, test, message)
                              : replay(tests[index].test, application, optionsFor(tests[index]))
                                    .moveInto(test.result))
    return error;
  if (llvm::Error error = folder.empty() ? llvm::Error::success() : savePictures(index))
    return error;
  if (!test.passed())
    message.insert(0, test.describeFailure() + "\n");
  for (const fs::path &picture : test.pictures)
    message += "  picture: " + printable(picture.native()) + "\n";
  const std::lock_guard guard(mutex);
  messages[index] = message;
  for (; told < tests.size() && messages[told]; ++told)
    (llvm::outs() << messages[told].value_or("")).flush();
  return llvm::Error::success();
}

llvm::Expected<int> Replayer::run(const Application &application) {
  chooseFolder();
  const auto job = [this](const Application &onDisplay, size_t index) {
    return replayOne(onDisplay, index);
  };
  if ((flags.visible || isBeingRecorded()) && hasDisplay()) {
    for (size_t index = 0; index < tests.size(); ++index)
      if (llvm::Error error = job(application, index))
        return error;
  } else {
    llvm::Expected<Displays> displays = Displays::make({});
    if (!displays)
      return displays.takeError();
    const unsigned jobs = flags.jobs.value_or(usualJobs(application.sandbox.permissions));
    if (llvm::Error error = displays->run(application, tests.size(), jobs, job))
      return error;
  }
  const size_t passed = llvm::count_if(replayed, std::mem_fn(&ReplayedTest::passed));
  llvm::outs() << passed << " of " << counted(tests.size(), "test") << " passed"
               << (flags.update ? "; " + counted(updated, "file") + " updated" : "") << "\n";
  if (const fs::path junit = !flags.junit.empty() ? fs::path(flags.junit)
                             : folder.empty()     ? ""
                                                  : folder / "junit.xml";
      !junit.empty())
    if (llvm::Error error = writeFile(junit, formatReplayAsJUnit(replayed)))
      return error;
  // A lone test reports a crash as a shell would, so that a harness can tell it from a failure.
  const int crash = tests.size() == 1 && passed == 0 ? replayed[0].result.failures[0].signal : 0;
  return crash ? 128 + crash : passed < tests.size();
}

static llvm::Expected<UserValues> configuredValues() {
  llvm::Expected<Settings> settings = currentSettings();
  if (!settings)
    return settings.takeError();
  return UserValues::read(settings->values);
}

/// The secrets of guimut.yaml are masked in every test, as they were while exploring. A mistake in
/// that file stops only a test that types one.
static llvm::Error supplySecrets(const std::vector<SavedTest> &tests, Application &application) {
  llvm::Expected<UserValues> values = configuredValues();
  if (values)
    values->supply(application);
  for (const SavedTest &saved : tests)
    for (const auto &[index, step] : llvm::enumerate(saved.test.steps)) {
      if (!standsForSecret(step) || application.secrets.contains(step.value))
        continue;
      if (!values)
        return values.takeError();
      return makeError(saved.placeOf(index) + ": " + printable(step.value) +
                       " stands for one of the 'values' in " + settingsFileName +
                       ", and there is none of that name in this folder or above");
    }
  llvm::consumeError(values.takeError());
  return llvm::Error::success();
}

static llvm::Expected<int> runReplay(const ReplayFlags &flags,
                                     const std::vector<std::string> &words) {
  if (flags.paths.empty() || words.empty())
    return makeError("replay needs tests and a program, as in: guimut replay tests/ -- ./app");
  if (Settings checked; flags.jobs)
    if (llvm::Error error = storeFlag(checked, "jobs", std::to_string(*flags.jobs)))
      return error;
  std::vector<SavedTest> tests;
  for (const std::string &path : flags.paths) {
    llvm::Expected<std::vector<SavedTest>> more = readTests(path);
    if (!more)
      return more.takeError();
    llvm::append_range(tests, *more);
  }
  Application application{words};
  if (llvm::Error error = supplySecrets(tests, application))
    return error;
  if (llvm::Error error =
          settleAndCheck(flags.permissions).moveInto(application.sandbox.permissions))
    return error;
  if (llvm::Error error =
          flags.output.empty() ? llvm::Error::success() : claimOutputFolder(flags.output))
    return error;
  application.timeout = flags.timeout.value_or(application.timeout);
  catchInterrupts();
  if (Progress progress(false);
      llvm::Error error = probesForCommand(words, progress).moveInto(application.probes))
    return error;
  return Replayer(flags, tests).run(application);
}

void defineReplay(Command &command) {
  auto flags = std::make_shared<ReplayFlags>();
  command.describe("Run saved GUI tests on a program; exit 1 if a step fails",
                   "  guimut replay tests/gui -- ./calculator\n"
                   "  guimut replay --update tests/gui -- ./calculator\n"
                   "  guimut record -o traces -- guimut replay tests/gui -- ./calculator");
  command.option("TEST", "", flags->paths, "Test files, or folders of them");
  command.flag("--update", flags->update, "Rewrite the expectations that fail to what is found");
  command.option("-j,--jobs", "N", flags->jobs, "Tests to run at once (default: one per core)");
  command.option("--wait", "SECONDS", flags->wait,
                 "How long a step waits for its widget or its values (default: 5)");
  command.option("--timeout", "SECONDS", flags->timeout,
                 "A start or a step that takes longer is a hang (default: 20)");
  command.flag("--visible", flags->visible, "Use the current display, not an Xvfb");
  command.option("-o,--output", "DIR", flags->output,
                 "For junit.xml and pictures of failures (default: guimut.out/replay)");
  command.option("--junit", "FILE", flags->junit, "Write the JUnit file here instead");
  command.flag("--no-report", flags->noReport, "Write nothing to the default folder");
  command.flag("--stop-early", flags->stopsEarly,
               "End a test at a failed expectation under 'record' too");
  addPermissionOptions(command, flags->permissions);
  command.takesTrailingWords = true;
  command.action = [flags](const auto &words) { return runReplay(*flags, words); };
}

} // namespace guimut
