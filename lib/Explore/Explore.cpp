#include "Explore/Explore.h"

#include "Explore/Displays.h"
#include "Explore/Explorer.h"
#include "Explore/Reduction.h"
#include "Platform/Interrupt.h"
#include "Protocol/Probe.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/Support/Threading.h"

#include <ctime>
#include <thread>

namespace guimut {
namespace {

/// What follows the walk: its runs become a suite, and its incidents short.
struct Finisher {
  const Application &application;
  const ExploreOptions &options;
  Displays &displays;
  Exploration &result;
  const unsigned jobs;
  const std::chrono::steady_clock::time_point began;

  llvm::Expected<std::vector<std::optional<ReplayResult>>>
  replayRound(llvm::ArrayRef<const GuiTest *> tests, Condition condition, bool mayStop);
  void reduce(Incident &incident, const Application &onDisplay) const;
  llvm::Error finish();
};

} // namespace

const char *endingOf(Response::Kind kind) {
  return kind == Response::Quit      ? "quit"
         : kind == Response::Crashed ? "crash"
         : kind == Response::Hung    ? "hang"
                                     : "";
}

/// Texts that would be others on another machine or in another month. The day and the time are
/// found out by a replay in another time zone.
static std::vector<std::string> textsOfHereAndNow(const Application &application) {
  std::vector<std::string> texts = {"$PROJECT", std::string(probe::secretMask) + '('};
  for (const fs::path &folder :
       {application.folder, realPath(application.folder / application.words.front()).parent_path()})
    if (folder.has_relative_path())
      texts.push_back(folder);
  const time_t now = time(nullptr);
  tm today{};
  localtime_r(&now, &today);
  for (const char *format : {"%Y", "%B"}) {
    std::string &text = texts.emplace_back(64, '\0');
    text.resize(strftime(text.data(), text.size(), format, &today));
  }
  return texts;
}

static void dropUnfitExpectations(Exploration &result, const Explorer &explorer,
                                  const Application &application) {
  std::vector<std::string> unfit = textsOfHereAndNow(application);
  llvm::append_range(unfit, explorer.passwords);
  const auto isUnfit = [&](llvm::StringRef text) {
    return llvm::any_of(unfit, [&](const std::string &part) { return text.contains(part); });
  };
  for (NamedTest &one : result.tests)
    llvm::erase_if(one.test.steps, [&](const GuiEvent &step) {
      return step.isExpectation() &&
             (explorer.watcher.changesByItself(step) || isUnfit(step.label) ||
              (step.isSideEffect() && isUnfit(step.path)) ||
              llvm::any_of(llvm::make_second_range(step.expected), isUnfit));
    });
  // A widget may have shown a text before any field showed it to be a password.
  for (auto &[path, widget] : result.widgets)
    if (llvm::json::Object *properties = widget.getAsObject()->getObject(traceField::properties))
      for (auto &[name, value] : *properties)
        for (const std::string &password : explorer.passwords)
          if (const std::optional<llvm::StringRef> text = value.getAsString())
            value = replaced(*text, password, probe::secretMask);
}

llvm::Expected<std::vector<std::optional<ReplayResult>>>
Finisher::replayRound(llvm::ArrayRef<const GuiTest *> tests, Condition condition, bool mayStop) {
  if (options.onProgress)
    options.onProgress(result, "replaying " + counted(tests.size(), "test"));
  Application conditioned = application;
  if (condition == Condition::OtherTimeZone)
    conditioned.environment["TZ"] = otherTimeZone();
  // The load is twice as many replays as cores, or else threads that do nothing but spin.
  const unsigned cores = llvm::hardware_concurrency().compute_thread_count();
  const unsigned atOnce = condition == Condition::Loaded && jobs > 1 ? 2 * jobs : jobs;
  std::vector<std::jthread> load;
  while (condition == Condition::Loaded &&
         load.size() + std::min<size_t>(atOnce, tests.size()) <= cores)
    load.emplace_back([](const std::stop_token &stop) {
      while (!stop.stop_requested())
        continue;
    });
  // Such a round leaves time for those after it. The first two tests are replayed in any case.
  constexpr double overrun = 1.25;
  const double start = secondsSince(began);
  const double end = start + (options.budget * overrun - start) / std::size(steadyingConditions);
  std::vector<std::optional<ReplayResult>> results(tests.size());
  const auto job = [&](const Application &onDisplay, size_t index) -> llvm::Error {
    if (mayStop && index > 1 && secondsSince(began) > end)
      return llvm::Error::success();
    return replay(*tests[index], onDisplay,
                  {.wait = longestAwaitedTimer / 1000.0 + 1,
                   .goesOn = ReplayOptions::AfterEvents,
                   .waitsOnlyIfDelayed = true})
        .moveInto(results[index]);
  };
  if (llvm::Error error = displays.run(conditioned, tests.size(), atOnce, job))
    return error;
  result.ranOutOfTime |= llvm::any_of(results, [](const auto &one) { return !one; });
  return results;
}

void Finisher::reduce(Incident &incident, const Application &onDisplay) const {
  // A step that hung is given less time, for there are many to try.
  constexpr double shortestHang = 3, shortestSearch = 30;
  const ReplayOptions quick{
      .wait = longestAwaitedTimer / 1000.0,
      .stepTimeout =
          incident.kind == endingOf(Response::Hung)
              ? std::min(application.timeout, std::max(shortestHang, application.timeout / 5))
              : application.timeout};
  const auto start = std::chrono::steady_clock::now();
  const auto happens = [&](const std::vector<GuiEvent> &steps) {
    if (interruptSignal() || secondsSince(start) > std::max(shortestSearch, options.budget / 10))
      return false;
    const std::optional<ReplayResult> outcome =
        expectedToOptional(replay({steps}, onDisplay, quick));
    return outcome && !outcome->failures.empty() &&
           outcome->failures.front().step == steps.size() - 1 &&
           endingOf(outcome->failures.front().kind) == incident.kind;
  };
  std::vector<GuiEvent> &steps = incident.test.steps;
  if (steps.empty())
    return;
  if (happens({steps.back()}))
    steps = {steps.back()};
  else if (steps.size() > 1 && happens(steps))
    steps = fewestSteps(steps, happens);
  else
    incident.happenedAgain = interruptSignal() != 0;
}

llvm::Error Finisher::finish() {
  dropWhatAddsNothing(result.tests, result.length);
  thinExpectations(result.tests);
  llvm::Error error = keepWhatRepeats(
      result.tests,
      [this](llvm::ArrayRef<const GuiTest *> tests, Condition condition, bool mayStop) {
        return replayRound(tests, condition, mayStop);
      },
      result.steadying);
  dropWhatAddsNothing(result.tests, result.length);
  // With no step, a test still starts the program.
  if (result.tests.empty())
    result.tests.emplace_back();
  nameTests(result.tests);
  if (error)
    return error;
  if (options.onProgress && !result.incidents.empty())
    options.onProgress(result, "shortening " + counted(result.incidents.size(), "incident"));
  return displays.run(application, result.incidents.size(), jobs,
                      [this](const Application &onDisplay, size_t index) {
                        reduce(result.incidents[index], onDisplay);
                        return llvm::Error::success();
                      });
}

static llvm::Error checkOptions(const ExploreOptions &options) {
  const unsigned length = options.length.value_or(1);
  if (length < 1 || length > ExploreOptions::greatestLength)
    return makeError("the length of paths must be from 1 to " +
                     llvm::Twine(ExploreOptions::greatestLength));
  if (options.stepsPerTest < options.length.value_or(2))
    return makeError("a test needs at least as many steps as a path has events");
  std::set<fs::path> names;
  for (const fs::path &file : options.sampleFiles) {
    if (std::error_code absent; !fs::is_regular_file(file, absent))
      return makeError("'sample-files' names " + file.string() + ", which is no file");
    if (!names.insert(file.filename()).second)
      return makeError("'sample-files' has two files that are called " + file.filename().string());
  }
  return llvm::Error::success();
}

llvm::Expected<Exploration> explore(Application application, const ExploreOptions &options) {
  const auto began = std::chrono::steady_clock::now();
  if (llvm::Error error = checkOptions(options))
    return error;
  llvm::Expected<Displays> displays = Displays::make(options.display);
  if (!displays)
    return displays.takeError();
  options.values.supply(application);
  for (const fs::path &file : options.sampleFiles)
    application.files.emplace_back(file, file.filename());
  application.tellsEvents = application.tellsPaint = true;

  Exploration result;
  result.sampleFiles = options.sampleFiles;
  const unsigned jobs = options.jobs.value_or(usualJobs(application.sandbox.permissions));
  // A replay asks the program for less than exploring does, and waits less.
  constexpr double shareOfExploring = 0.75;
  Explorer explorer(options, result);
  llvm::Error error = displays->run(application, 1, 1, [&](const Application &onDisplay, size_t) {
    return explorer.walk(onDisplay, shareOfExploring * std::size(steadyingConditions) / jobs);
  });
  if (error && (!interruptSignal() || result.tests.empty()))
    return error;
  consumeError(std::move(error));
  dropUnfitExpectations(result, explorer, application);
  const auto events = llvm::map_range(result.graph.nodes, std::mem_fn(&FlowGraph::Node::event));
  result.unusedKeys = options.values.unusedKeys(std::vector(events.begin(), events.end()));
  error = Finisher{application, options, *displays, result, jobs, began}.finish();
  result.wasInterrupted = interruptSignal() != 0;
  if (error && !result.wasInterrupted)
    return error;
  consumeError(std::move(error));
  return result;
}

} // namespace guimut
