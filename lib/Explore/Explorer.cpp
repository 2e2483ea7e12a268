#include "Explore/Explorer.h"

#include "Explore/Phrases.h"
#include "Explore/SideEffects.h"
#include "Platform/Interrupt.h"
#include "Protocol/Properties.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

Explorer::Explorer(const ExploreOptions &options, Exploration &result)
    : options(options), result(result),
      planner(result.graph, options.length, options.stepsPerTest) {}

bool Explorer::hasTime(double shareOfBudget) const {
  return secondsSince(began) * (1 + costOfReplays) < options.budget * shareOfBudget;
}

/// Whether the event is a known one over again: in a further tab, row or window of the same kind,
/// of which a program can make any number.
bool Explorer::isInCopy(const GuiEvent &event, const LiveState &state) const {
  size_t parentsAnswer = 1;
  for (size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = event.path.find('/', start);
    const WidgetState *widget = state.at(event.path.substr(0, end));
    if (!widget)
      return false;
    const bool cameLater = widget->firstAnswer > std::exchange(parentsAnswer, widget->firstAnswer);
    const size_t mark = widget->path.find('#', start);
    unsigned ordinal = 0;
    if (!cameLater || mark == std::string::npos ||
        !llvm::to_integer(widget->path.substr(mark + 1), ordinal))
      continue;
    // A few controls of a kind are tried, but only one container.
    const unsigned tried = end == std::string::npos && start > 0 ? 3 : 1;
    for (unsigned other = 0; other + tried <= ordinal; ++other) {
      const std::string stem = event.path.substr(0, mark);
      const std::string numbered = stem + '#' + std::to_string(other);
      const WidgetState *twin = state.at(other == 0 && state.at(stem) ? stem : numbered);
      // A dialog on top of another must be answered.
      if (!twin || twin->firstAnswer == widget->firstAnswer ||
          (twin->is(remote::Shown) && widget->valueOf(property::modal) == "true"))
        continue;
      GuiEvent original = event;
      original.path.replace(0, widget->path.size(), twin->path);
      if (result.graph.find(original))
        return true;
    }
  }
  return false;
}

bool Explorer::isAllowed(const GuiEvent &event, const LiveState &state) {
  if (result.graph.find(event))
    return true;
  const auto names = [&](const std::string &phrase) {
    return hasPhrase(event.path, phrase) ||
           (event.verb != verb::type && hasPhrase(event.caption, phrase));
  };
  if (event.verb != verb::close && llvm::any_of(options.denied, names)) {
    result.denied.insert(event);
    return false;
  }
  if (isInCopy(event, state))
    return false;
  // A button that shows a counter, or a field whose range moves, would be a new event each time.
  constexpr size_t mostVariants = 8;
  const bool isTyped = event.verb == verb::type;
  std::set<std::string> &known = labels[{event.verb, event.path, isTyped ? "" : event.value}];
  if (known.size() < mostVariants)
    known.insert(isTyped ? event.value : event.label);
  return known.contains(isTyped ? event.value : event.label);
}

/// Such a click may select something to work on. A small drawing is only a button.
static bool clicksOnDrawing(const GuiEvent &event, const LiveState &state) {
  constexpr int shortestSide = 150;
  const WidgetState *widget = event.verb == verb::click ? state.at(event.path) : nullptr;
  return widget && widget->is(remote::Canvas) &&
         widget->properties.getInteger(property::width) >= shortestSide &&
         widget->properties.getInteger(property::height) >= shortestSide;
}

EventPath Explorer::learnEvents(const Session &session) {
  EventPath possible;
  for (const GuiEvent &event : options.values.applyTo(session.response().events, session.state()))
    if (isAllowed(event, session.state()))
      possible.push_back(result.graph.add(event));
  for (const EventId id : possible)
    if (clicksOnDrawing(result.graph.nodes[id].event, session.state()))
      planner.notePreparing(id);
  result.windows.insert(session.response().windows.begin(), session.response().windows.end());
  return possible;
}

void Explorer::learnWidgets(const EventObservation &seen) {
  for (const std::string &path : seen.last.changedSince(seen.before))
    if (const WidgetState *widget = seen.last.at(path); widget && !result.widgets.contains(path))
      result.widgets.emplace(path, llvm::json::Object{{traceField::path, path},
                                                      {traceField::className, widget->className},
                                                      {traceField::properties,
                                                       llvm::json::Object(widget->properties)}});
}

/// A program that has started before gets more attempts, so that one bad start loses no work.
llvm::Expected<std::unique_ptr<Session>> Explorer::startSession(const Application &application,
                                                                GuiTest &test) {
  for (int attemptsLeft = result.tests.empty() ? 0 : 3;; --attemptsLeft) {
    llvm::Expected<std::unique_ptr<Session>> session = Session::start(application);
    if (session && (*session)->response().isRunning()) {
      llvm::Expected<EventObservation> seen = watcher.observe(**session, {}, nullptr);
      if (!seen)
        return seen.takeError();
      learnWidgets(*seen);
      test.steps = expectationsOf(*seen);
    }
    if (session && (*session)->response().isRunning()) {
      if (result.tests.empty())
        result.tests.push_back({test});
      return session;
    }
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

/// A replay does not wait for a message to leave, so to expect the same one again would check
/// nothing.
static void dropLingering(std::vector<GuiEvent> &expectations, const GuiTest &test) {
  llvm::erase_if(expectations, [&](const GuiEvent &expectation) {
    if (expectation.role == expectationRole::delayed ||
        subjectOf(expectation).second == redrawnProperty)
      return false;
    for (const GuiEvent &earlier : llvm::reverse(test.steps)) {
      if (earlier.role == expectationRole::delayed)
        return false;
      if (earlier.isExpectation() && subjectOf(earlier) == subjectOf(expectation))
        return earlier.role == expectationRole::leaves && earlier.expected == expectation.expected;
    }
    return false;
  });
}

/// Performs a step, and adds it to its test or to an incident. Gives whether the test can go on.
llvm::Expected<bool> Explorer::extend(GuiTest &test, const GuiEvent &event, Session &session) {
  const Response &response = session.response();
  LiveState before = session.state();
  if (llvm::Error error = session.perform(event))
    return error;
  if (response.kind == Response::Refused)
    return false;
  llvm::Expected<EventObservation> seen = watcher.observe(session, std::move(before), &event);
  if (!seen)
    return seen.takeError();
  if (response.kind == Response::Settled || response.kind == Response::Quit) {
    test.steps.push_back(event);
    test.quits = response.kind == Response::Quit;
  } else if (failureCounts[event]++ == 0) {
    result.incidents.push_back({endingOf(response.kind), response.problem, {test.events()}});
    result.incidents.back().test.steps.push_back(event);
  }
  if (response.kind != Response::Settled)
    return false;
  learnWidgets(*seen);
  std::vector<GuiEvent> expectations = expectationsOf(*seen);
  if (expectations.empty() && (event.verb == verb::key || event.verb == verb::trigger))
    expectations = movesOfFocus(seen->before, seen->last, event);
  dropLingering(expectations, test);
  llvm::append_range(test.steps, newPasswords(seen->before, seen->first, event));
  llvm::append_range(test.steps, expectations);
  llvm::append_range(test.steps, expectedSideEffects(seen->before, seen->finished));
  return true;
}

static std::set<std::string> without(const std::vector<std::string> &all,
                                     const std::vector<std::string> &but) {
  std::set<std::string> rest(all.begin(), all.end());
  llvm::set_subtract(rest, but);
  return rest;
}

llvm::Error Explorer::coverPaths(const Application &application, double shareOfBudget) {
  GuiTest test;
  auto session = startSession(application, test);
  if (!session)
    return session.takeError();
  const Response &response = (*session)->response();
  const EventPath initial = learnEvents(**session);
  planner.begin(initial);
  noteApplyButtons({}, (*session)->state(), initial);
  for (bool goesOn = true, isFirst = true; goesOn && (hasTime(shareOfBudget) || isFirst);
       isFirst = false) {
    const std::optional<EventId> id = planner.choose();
    if (!id)
      break;
    const GuiEvent event = result.graph.nodes[*id].event;
    const std::vector<std::string> windows = response.windows;
    const LiveState before = (*session)->state();
    if (llvm::Error error = extend(test, event, **session).moveInto(goesOn))
      return error;
    const std::set<std::string> opened = without(response.windows, windows);
    const EventPath possible =
        response.kind == Response::Refused ? EventPath() : learnEvents(**session);
    if (response.kind != Response::Refused)
      planner.advance(*id, possible, !opened.empty());
    FlowGraph::Node &node = result.graph.nodes[*id];
    if (goesOn) {
      giveHints(*id, test, before, **session);
      noteApplyButtons(before, (*session)->state(), possible);
      llvm::set_union(node.opens, opened);
      llvm::set_union(node.closes, without(windows, response.windows));
    } else if (response.kind != Response::Refused) {
      node.ending = endingOf(response.kind);
    }
    // A crash may depend on the state, so it gets a second chance; a hang costs too much for one.
    if (!goesOn && !test.quits && (response.kind != Response::Crashed || failureCounts[event] > 1))
      planner.exclude(*id);
  }
  llvm::set_union(passwords, (*session)->passwords());
  result.tests.push_back({std::move(test)});
  return llvm::Error::success();
}

llvm::Error Explorer::walkAtRandom(const Application &application, std::mt19937 &random) {
  GuiTest test;
  auto session = startSession(application, test);
  if (!session)
    return session.takeError();
  bool goesOn = true;
  for (unsigned step = 0; goesOn && step < options.stepsPerTest && hasTime(1); ++step) {
    // Walks leave the graph as it is, so that it does not depend on the seed.
    std::vector<GuiEvent> choices =
        options.values.applyTo((*session)->response().events, (*session)->state());
    llvm::erase_if(choices, [this](const GuiEvent &event) {
      const std::optional<EventId> id = result.graph.find(event);
      return !id || !result.graph.nodes[*id].ending.empty();
    });
    if (choices.empty())
      break;
    // The standard fixes the engine's numbers, but not a distribution's.
    if (llvm::Error error =
            extend(test, choices[random() % choices.size()], **session).moveInto(goesOn))
      return error;
  }
  llvm::set_union(passwords, (*session)->passwords());
  result.tests.push_back({std::move(test), /*isWalk=*/true});
  return llvm::Error::success();
}

llvm::Error Explorer::walk(const Application &application, double costOfReplays) {
  this->costOfReplays = costOfReplays;
  const double shareOfPaths = options.walks > 0 ? 0.9 : 1;
  do {
    llvm::Error error = coverPaths(application, shareOfPaths);
    result.length = planner.length();
    if (error)
      return error;
    if (options.onProgress)
      options.onProgress(result, "exploring");
  } while (!planner.isDone() && hasTime(shareOfPaths));
  std::mt19937 random(options.seed);
  for (unsigned walk = 0; walk < options.walks && hasTime(1); ++walk)
    if (llvm::Error error = walkAtRandom(application, random))
      return error;
  result.ranOutOfTime = !planner.isDone() || (options.walks > 0 && !hasTime(1));
  return llvm::Error::success();
}

} // namespace guimut
