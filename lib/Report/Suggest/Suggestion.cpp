#include "Report/Suggest/Suggestion.h"

#include "Model/Property.h"
#include "Report/Suggest/Topics.h"
#include "Report/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace guimut {

Suggester::Suggester(const Records &records) : records(records) {
  for (const auto &trace : records.baseline) {
    const ToolkitAssertions *toolkit = assertionsFor(*trace);
    for (unsigned step = 0; toolkit && step < trace->steps.size(); ++step) {
      const TraceStep &heading = trace->steps[step];
      if (heading.at.empty() || toolkit->isLibraryCheck(llvm::sys::path::filename(heading.at)))
        continue;
      Check &check = checks[heading.at];
      check.passes.push_back({trace.get(), step});
      check.isShared |= heading.function != check.passes.front().heading().function;
    }
  }
}

static bool endsWindow(const TraceStep &step, llvm::StringRef window) {
  return step.event == "quit" || step.event == "final" || step.event == "close " + window.str();
}

/// Where an assertion on the mismatch could go, the best first: after a check of the test's own,
/// after one that tests share, before the window closes, and after any event.
static std::vector<GuiState> findPlaces(const Trace &trace, const Mismatch &mismatch,
                                        const llvm::StringMap<Suggester::Check> &checks) {
  constexpr size_t mostOfAKind = 6;
  std::vector<GuiState> kinds[4];
  llvm::StringSet<> seenChecks;
  for (GuiState gui = GuiState::atNumber(trace, mismatch.step); gui.step < trace.steps.size();
       ++gui.step) {
    const TraceStep &heading = gui.heading();
    const auto check = checks.find(heading.at);
    if (!heading.at.empty() && (check == checks.end() || !seenChecks.insert(heading.at).second))
      continue;
    std::vector<GuiState> &places = kinds[check != checks.end() ? check->second.isShared
                                          : endsWindow(heading, windowPath(mismatch.widget)) ? 2
                                                                                             : 3];
    if (places.size() < mostOfAKind)
      places.push_back(gui);
  }
  for (const std::vector<GuiState> &later : llvm::drop_begin(kinds))
    llvm::append_range(kinds[0], later);
  return std::move(kinds[0]);
}

/// A label says more than the path of a widget that has no name.
static std::string nameOfFound(const Locator &locator) {
  const Search &search = locator.back();
  return search.label ? search.label.text().str() : shortWidgetName(search.path);
}

static std::string describeAssertion(const Assertion &assertion) {
  const Topic &topic = assertion.topic;
  const std::string widget = nameOfFound(assertion.locator);
  switch (topic.form) {
  case Topic::Exists:
    return "that " + widget +
           (topic.property.empty() ? " is there"
                                   : " is a " + assertion.locator.back().kind->type.str());
  case Topic::HasCount: {
    const llvm::StringRef parent = parentPath(topic.path),
                          type = assertion.locator.back().className;
    return llvm::formatv(
        "that {0} has {1} {2}{3}", parent.empty() ? "the program" : shortWidgetName(parent),
        assertion.expected, type.empty() ? "window" : type, assertion.expected == "1" ? "" : "s");
  }
  case Topic::IsInsideWindow:
    return "that " + widget + " lies inside its window";
  case Topic::IsApart:
    return "that " + widget + " does not overlap " + nameOfFound(assertion.otherLocator);
  case Topic::HasValue:
    break;
  }
  if (assertion.asksIfFilled)
    return "that " + widget + (assertion.expected == "true" ? " is not empty" : " is empty");
  const auto [property, part] = llvm::StringRef(topic.property).split(':');
  if (property == "class")
    return "that " + widget + " is a " + llvm::StringRef(assertion.expected).trim('"').str();
  if (property == property::font ||
      llvm::is_contained({property::visible, property::enabled, property::checked, property::modal},
                         property))
    return "that " + widget + (assertion.expected == "true" ? " is " : " is not ") +
           (part.empty() ? property : part).str();
  return "the " + property.str() + " of " + widget;
}

/// A check's file is as the compiler was given it: in the workspace, or seen from a build folder.
static std::string projectFile(llvm::StringRef file, const fs::path &root) {
  file.consume_front("$PROJECT/");
  std::error_code unreadable;
  for (llvm::StringRef tail = file.ltrim('/'); !tail.empty(); tail = tail.split('/').second)
    if (!tail.starts_with("../") && fs::is_regular_file(root / tail.str(), unreadable))
      return fs::path(tail.str()).lexically_normal();
  return file.str();
}

static Suggestion makeSuggestion(const Assertion &assertion, const GuiState &place,
                                 const Records &records) {
  const TraceStep &heading = place.heading();
  // Only a toolkit's own test library tells the probe which test function is running.
  const bool usesTestLibrary = !heading.function.empty();
  TestCode code =
      assertionsFor(*place.trace)
          ->write(assertion,
                  records.assertMacro.empty() && !usesTestLibrary ? "assert" : records.assertMacro);
  Suggestion suggestion{"",
                        std::move(code.block),
                        std::move(code.headers),
                        place.trace->test,
                        heading.number,
                        heading.event,
                        heading.function};
  const auto [verb, target] = llvm::StringRef(heading.event).split(' ');
  std::string when = target.empty()
                         ? "at its start"
                         : llvm::formatv("after '{0} {1}'", verb, shortWidgetName(target)).str();
  if (!heading.at.empty()) {
    const auto [file, line] = llvm::StringRef(heading.at).rsplit(':');
    suggestion.file = projectFile(file, records.root);
    line.getAsInteger(10, suggestion.line);
    when = llvm::formatv("after the check at {0}:{1}", suggestion.file, line);
  } else if (verb == "close") {
    when = "just before " + shortWidgetName(target) + " closes";
  } else if (endsWindow(heading, "")) {
    when = "at its end";
  }
  const bool addsFunction =
      usesTestLibrary && !llvm::StringRef(suggestion.test).ends_with("::" + heading.function);
  suggestion.advice =
      llvm::formatv("In the test {0}{1}, {2} (step {3}), assert {4}:", suggestion.test,
                    addsFunction ? "::" + heading.function : "", when, heading.number,
                    describeAssertion(assertion));
  return suggestion;
}

/// Without a trace of the mutant, a mismatch is taken to last while the original keeps its value.
static bool mismatchLastsUntil(const Candidate &candidate, const GuiState &place) {
  const Mismatch &mismatch = *candidate.mismatch;
  const TraceWidget *widget = place.trace->find(mismatch.widget);
  if (!candidate.restatesMismatch || !widget)
    return false;
  const Timeline *timeline = mismatch.property == property::exists
                                 ? &widget->presence
                                 : widget->timeline(mismatch.property);
  const unsigned first = GuiState::atNumber(*place.trace, mismatch.step).step;
  return timeline && timeline->changesUntil(first) == timeline->changesUntil(place.step);
}

std::optional<Suggestion> Suggester::findAssertion(const Outcome &outcome,
                                                   const Records::TraceList &mutantTraces) const {
  const Mismatch &first = *mainMismatch(outcome);
  const Trace *original = findTrace(records.baseline, first.test, first.process);
  if (!original || !assertionsFor(*original))
    return std::nullopt;
  const Trace *mutant = findTrace(mutantTraces, first.test, first.process);
  auto isSteady = [&](llvm::StringRef path) {
    return llvm::none_of(outcome.mismatches, [&](const Mismatch &mismatch) {
      return mismatch.widget == path &&
             (mismatch.property == property::text || mismatch.property == property::title);
    });
  };
  for (const Candidate &candidate : findCandidates(outcome.mismatches, *original, mutant))
    for (const GuiState &place : findPlaces(*original, *candidate.mismatch, checks)) {
      const std::optional<GuiState> there = mutant ? place.counterpartIn(*mutant) : std::nullopt;
      if (mutant ? !there : !mismatchLastsUntil(candidate, place))
        continue;
      const std::optional<Assertion> assertion =
          makeAssertion(candidate.topic, place, there, isSteady);
      if (!assertion || (there && tryAssertion(*assertion, *there) != false))
        continue;
      const auto check = checks.find(place.heading().at);
      if (check == checks.end() || llvm::all_of(check->second.passes, [&](const GuiState &pass) {
            return tryAssertion(*assertion, pass) == true;
          }))
        return makeSuggestion(*assertion, place, records);
    }
  return std::nullopt;
}

static std::string adviseOnMismatch(const Mismatch &mismatch) {
  const std::string place = llvm::formatv("In the test {0}, at step {1} ({2}), ", mismatch.test,
                                          mismatch.step, mismatch.event);
  const std::string widget = shortWidgetName(mismatch.widget);
  if (mismatch.property == property::pixels)
    return place + "compare a picture of " + widget + " with a saved one.";
  if (mismatch.property == property::step)
    return place + (mismatch.expected == "true" ? "check that this happens."
                                                : "check that this does not happen.");
  if (mismatch.property == property::exists)
    return place + "check that " + widget + (mismatch.expected == "true" ? " is" : " is not") +
           " there.";
  if (llvm::StringRef(mismatch.expected).contains(probe::secretMask))
    return place + (mismatch.actual == "\"\"" || mismatch.actual == "null"
                        ? "check that " + widget + "." + mismatch.property + " is not empty."
                        : "check " + widget + "." + mismatch.property + ", which holds a secret.");
  return place + "check that " + widget + "." + mismatch.property + " is " +
         formatValues(mismatch).first + ".";
}

static std::string adviseInWords(const Result &result) {
  const Site &site = *result.mutant.site;
  const Outcome &outcome = result.outcome;
  if (showsBrittleTest(result))
    return "This change is harmless, so loosen the test " + outcome.killingTest +
           ": find widgets by name, and rely on no position, size or pixel.";
  if (!isMissed(result))
    return "";
  const std::string widget = site.widget.empty() ? "the widget" : site.widget;
  const std::string event = (site.event.empty() ? "the event" : site.event) +
                            (site.widget.empty() ? "" : " from " + site.widget);
  const std::string listener = site.listener.empty() ? "the listener" : site.listener;
  const bool listens = site.subject == Subject::Listener;
  if (outcome.verdict == Verdict::NotCovered)
    return "Add a test that reaches " + formatLocation(site.location) +
           (site.function.empty() ? "" : ", in " + site.function) + ".";
  if (site.subject == Subject::Expression && !mainMismatch(outcome))
    return outcome.verdict == Verdict::NotExercised
               ? "Add a test whose input makes the change to " + widget + " give another value."
               : "Check what " + site.function + " computes from " + widget +
                     ", unless the change cannot matter.";
  if (outcome.verdict == Verdict::NotExercised)
    return listens ? "Add a test that sends " + event + ", and checks what " + listener + " does."
                   : "Add a test that shows " + widget + ", and checks it.";
  if (const Mismatch *mismatch = mainMismatch(outcome))
    return adviseOnMismatch(*mismatch);
  const std::string unseen =
      outcome.state == State::Same ? "No widget changes, so after " : "After ";
  return listens ? unseen + event + ", check what else " + listener + " does."
                 : "Check that " + widget + " is there, and how it looks.";
}

static bool takesAssertion(const Result &result) {
  return isMissed(result) && result.outcome.verdict == Verdict::Survived &&
         mainMismatch(result.outcome);
}

Suggestion Suggester::suggest(const Result &result, const Records::TraceList &mutantTraces) const {
  if (takesAssertion(result))
    if (std::optional<Suggestion> assertion = findAssertion(result.outcome, mutantTraces))
      return std::move(*assertion);
  return {adviseInWords(result)};
}

Suggestion Suggester::suggest(const Result &result) const {
  return suggest(result, takesAssertion(result) ? records.mutantTraces(result.mutant.id)
                                                : Records::TraceList());
}

std::string formatSuggestedCode(const Suggestion &suggestion) {
  if (suggestion.code.empty())
    return "";
  return "// Needs <" + llvm::join(suggestion.headers, ">, <") + ">\n" + suggestion.code;
}

} // namespace guimut
