#include "Explore/Explore.h"

#include "Explore/Planner.h"
#include "Platform/Interrupt.h"
#include "Protocol/Probe.h"
#include "Protocol/Trace.h"
#include "Protocol/Verbs.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

#include <random>

namespace guimut {
namespace {

class Explorer {
public:
  Explorer(const Application &application, const ExploreOptions &options, Display &display)
      : application(application), options(options), display(display),
        planner(result.graph, options.length, options.stepsPerTest) {}

  llvm::Expected<Exploration> run();

private:
  bool hasTime(double shareOfBudget) const {
    return secondsSince(began) < options.budget * shareOfBudget;
  }
  llvm::Expected<std::unique_ptr<Session>> startSession();
  bool isAllowed(const GuiEvent &event);
  llvm::Expected<EventPath> learnEvents(Session &session);
  bool extend(GuiTest &test, const GuiEvent &event, const Response &response);
  llvm::Error coverPaths(double shareOfBudget);
  llvm::Error walkAtRandom(std::mt19937 &random);
  llvm::Error generateTests();

  const Application &application;
  const ExploreOptions &options;
  Display &display;
  const std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
  Exploration result;
  Planner planner;
  std::map<GuiEvent, std::set<std::string>> labels;
  std::map<GuiEvent, unsigned> failureCounts;
  std::set<std::string> passwords;
};

} // namespace

/// The words of the text in lower case, each between spaces.
static std::string spacedWords(llvm::StringRef text) {
  std::string words = " ";
  char before = ' ';
  for (const char letter : text) {
    if (letter == '&')
      continue;
    const bool isPart = llvm::isAlnum(letter) || !llvm::isASCII(letter);
    if ((!isPart || (llvm::isUpper(letter) && llvm::isLower(before))) && words.back() != ' ')
      words += ' ';
    if (isPart)
      words += llvm::toLower(letter);
    before = letter;
  }
  return words.back() == ' ' ? words : words + ' ';
}

bool hasPhrase(llvm::StringRef text, llvm::StringRef phrase) {
  const std::string wanted = spacedWords(phrase);
  // A phrase with no word, such as "+", is taken as it stands.
  return wanted == " " ? !phrase.empty() && text.contains(phrase)
                       : llvm::StringRef(spacedWords(text)).contains(wanted);
}

bool Explorer::isAllowed(const GuiEvent &event) {
  if (result.graph.find(event))
    return true;
  const auto names = [&](const std::string &phrase) {
    return hasPhrase(event.path, phrase) || hasPhrase(event.caption, phrase);
  };
  if (event.verb != verb::close && llvm::any_of(options.denied, names)) {
    result.denied.insert(event);
    return false;
  }
  // A button that shows a counter would otherwise be a new event each time.
  constexpr size_t mostLabels = 8;
  std::set<std::string> &known = labels[{event.verb, event.path, event.value}];
  if (known.size() < mostLabels)
    known.insert(event.label);
  return known.contains(event.label);
}

llvm::Expected<EventPath> Explorer::learnEvents(Session &session) {
  const size_t knownBefore = result.graph.nodes.size() + result.windows.size();
  EventPath possible;
  for (const GuiEvent &event : session.response().events)
    if (isAllowed(event))
      possible.push_back(result.graph.add(event));
  result.windows.insert(session.response().windows.begin(), session.response().windows.end());
  if (result.graph.nodes.size() + result.windows.size() == knownBefore)
    return possible;
  llvm::Expected<llvm::json::Array> widgets = session.describeWidgets();
  if (!widgets)
    return widgets.takeError();
  for (const llvm::json::Value &widget : *widgets)
    result.widgets.try_emplace(widget.getAsObject()->getString(traceField::path)->str(), widget);
  return possible;
}

/// A program that has started before gets more attempts, so that one bad start loses no work.
llvm::Expected<std::unique_ptr<Session>> Explorer::startSession() {
  for (int attemptsLeft = result.tests.empty() ? 0 : 3;; --attemptsLeft) {
    display.reset();
    llvm::Expected<std::unique_ptr<Session>> session = Session::start(application);
    if (session && (*session)->response().kind == Response::Settled)
      return session;
    const std::string problem = session ? application.words.front() + " " +
                                              (*session)->response().problem +
                                              " before it showed a window\n" + (*session)->output()
                                        : toString(session.takeError());
    if (attemptsLeft == 0 || interruptSignal())
      return makeError(llvm::StringRef(problem).rtrim());
    if (failureCounts[{}]++ == 0)
      result.incidents.push_back({"crash", "showed no window in one of its runs", {}});
  }
}

static const char *endingOf(const Response &response) {
  return response.kind == Response::Quit      ? "quit"
         : response.kind == Response::Crashed ? "crash"
         : response.kind == Response::Hung    ? "hang"
                                              : "";
}

/// Adds a step to its test, or to an incident. Returns whether the test can go on.
bool Explorer::extend(GuiTest &test, const GuiEvent &event, const Response &response) {
  if (response.kind == Response::Settled || response.kind == Response::Quit) {
    test.steps.push_back(event);
    test.quits = response.kind == Response::Quit;
    return !test.quits;
  }
  if (response.kind != Response::Refused && failureCounts[event]++ == 0) {
    result.incidents.push_back({endingOf(response), response.problem, test});
    result.incidents.back().test.steps.push_back(event);
  }
  return false;
}

static void addDifference(const std::vector<std::string> &all, const std::vector<std::string> &but,
                          std::set<std::string> &difference) {
  for (const std::string &window : all)
    if (!llvm::is_contained(but, window))
      difference.insert(window);
}

llvm::Error Explorer::coverPaths(double shareOfBudget) {
  auto session = startSession();
  if (!session)
    return session.takeError();
  const Response &response = (*session)->response();
  llvm::Expected<EventPath> possible = learnEvents(**session);
  if (!possible)
    return possible.takeError();
  planner.begin(*possible);
  GuiTest test;
  for (bool goesOn = true; goesOn && (hasTime(shareOfBudget) || test.steps.empty());) {
    const std::optional<EventId> id = planner.choose();
    if (!id)
      break;
    const GuiEvent event = result.graph.nodes[*id].event;
    const std::vector<std::string> windows = response.windows;
    if (llvm::Error error = (*session)->perform(event))
      return error;
    goesOn = extend(test, event, response);
    if (response.kind != Response::Refused) {
      possible = learnEvents(**session);
      if (!possible)
        return possible.takeError();
      planner.advance(*id, *possible);
    }
    FlowGraph::Node &node = result.graph.nodes[*id];
    if (goesOn) {
      addDifference(response.windows, windows, node.opens);
      addDifference(windows, response.windows, node.closes);
    } else if (response.kind != Response::Refused) {
      node.ending = endingOf(response);
    }
    // A crash may depend on the state, so it gets a second chance; a hang costs too much for one.
    if (!goesOn && !test.quits && (response.kind != Response::Crashed || failureCounts[event] > 1))
      planner.exclude(*id);
  }
  llvm::set_union(passwords, (*session)->passwords());
  // With no step, a test still compares the first window.
  if (!test.steps.empty() || result.tests.empty())
    result.tests.push_back(std::move(test));
  return llvm::Error::success();
}

llvm::Error Explorer::walkAtRandom(std::mt19937 &random) {
  auto session = startSession();
  if (!session)
    return session.takeError();
  GuiTest test;
  for (bool goesOn = true; goesOn && test.steps.size() < options.stepsPerTest && hasTime(1);) {
    // Walks leave the graph as it is, so that it does not depend on the seed.
    std::vector<GuiEvent> choices = (*session)->response().events;
    llvm::erase_if(choices, [this](const GuiEvent &event) {
      const std::optional<EventId> id = result.graph.find(event);
      return !id || !result.graph.nodes[*id].ending.empty();
    });
    if (choices.empty())
      break;
    // The standard fixes the engine's numbers, but not a distribution's.
    const GuiEvent &event = choices[random() % choices.size()];
    if (llvm::Error error = (*session)->perform(event))
      return error;
    goesOn = extend(test, event, (*session)->response());
  }
  if (!test.steps.empty())
    result.walks.push_back(std::move(test));
  return llvm::Error::success();
}

llvm::Error Explorer::generateTests() {
  const double shareOfPaths = options.walks > 0 ? 0.9 : 1;
  do {
    if (llvm::Error error = coverPaths(shareOfPaths))
      return error;
    if (options.onProgress)
      options.onProgress(result);
  } while (!planner.isDone() && hasTime(shareOfPaths));
  std::mt19937 random(options.seed);
  for (unsigned walk = 0; walk < options.walks && hasTime(1); ++walk)
    if (llvm::Error error = walkAtRandom(random))
      return error;
  result.ranOutOfTime = !planner.isDone() || (options.walks > 0 && !hasTime(1));
  return llvm::Error::success();
}

llvm::Expected<Exploration> Explorer::run() {
  result.length = options.length;
  if (llvm::Error error = generateTests()) {
    if (!interruptSignal() || result.tests.empty())
      return error;
    consumeError(std::move(error));
    result.wasInterrupted = true;
  }
  // A widget may have shown a text before any field showed it to be a password.
  for (auto &[path, widget] : result.widgets)
    if (llvm::json::Object *properties = widget.getAsObject()->getObject(traceField::properties))
      for (auto &[name, value] : *properties)
        for (const std::string &password : passwords)
          if (const std::optional<llvm::StringRef> text = value.getAsString())
            value = replaced(*text, password, probe::secretMask);
  return std::move(result);
}

llvm::Expected<Exploration> explore(Application application, const ExploreOptions &options) {
  if (options.length < 1 || options.length > ExploreOptions::greatestLength)
    return makeError("the length of paths must be from 1 to " +
                     llvm::Twine(ExploreOptions::greatestLength));
  if (options.stepsPerTest < options.length)
    return makeError("a test needs at least as many steps as a path has events");
  llvm::Expected<TemporaryFolder> folder = TemporaryFolder::make("guimut-explore");
  if (!folder)
    return folder.takeError();
  llvm::Expected<std::unique_ptr<Display>> display =
      Display::start(folder->path(), options.display);
  if (!display)
    return display.takeError();
  for (const auto &[name, value] : (*display)->environment())
    application.environment[name] = value;
  return Explorer(application, options, **display).run();
}

} // namespace guimut
