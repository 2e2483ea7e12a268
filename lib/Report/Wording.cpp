#include "Report/Wording.h"

#include "Model/MismatchJson.h"
#include "Model/Property.h"
#include "Model/Trace.h"
#include "Registry.h"
#include "Report/Sections.h"
#include "Report/Terminal.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

std::string formatPercent(std::optional<double> share) {
  if (!share)
    return "n/a";
  return llvm::formatv("{0:F1}%", *share < 1 ? std::min(99.9, *share * 100) : 100.0);
}

std::string formatLocation(const Location &location) {
  return llvm::formatv("{0}:{1}:{2}", location.file, location.line, location.column);
}

std::string shortWidgetName(llvm::StringRef path) {
  llvm::StringRef named = path;
  while (named.substr(named.rfind('/') + 1).contains('#') && !parentPath(named).empty())
    named = parentPath(named);
  const llvm::StringRef tail = path.substr(named.rfind('/') + 1);
  return (tail.count('/') > 2 ? tail.split('/').first + "/…/" + tail.rsplit('/').second : tail)
      .str();
}

/// Names of enumerators, colours and hashes read better without quotes; users' text needs them.
static std::string spellValue(const Mismatch &mismatch, const std::string &json) {
  if (mismatch.property == property::step)
    return json == "true" ? mismatch.event : "(none)";
  const llvm::json::Value value = parseValue(json);
  const std::optional<llvm::StringRef> text = value.getAsString();
  if (!text)
    return json == "null" ? "(none)" : json;
  const llvm::StringRef property = mismatch.property;
  const bool prose =
      property.ends_with_insensitive("text") ||
      llvm::is_contained({property::title, property::value, property::items, property::toolTip},
                         property);
  return prose || text->empty() ? "\"" + text->str() + "\"" : text->str();
}

std::pair<std::string, std::string> formatValues(const Mismatch &mismatch, unsigned columns) {
  std::string expected = spellValue(mismatch, mismatch.expected);
  std::string actual = spellValue(mismatch, mismatch.actual);
  const size_t shared = std::ranges::mismatch(expected, actual).in1 - expected.begin();
  if (std::max(expected.size(), actual.size()) > columns && shared > columns / 2) {
    size_t start = shared - columns / 4;
    while (start > 0 && (expected[start] & 0xc0) == 0x80)
      --start;
    expected.replace(0, start, "…");
    actual.replace(0, start, "…");
  }
  return {shortened(expected, columns), shortened(actual, columns)};
}

std::string describeMismatch(const Mismatch &mismatch) {
  const auto [expected, actual] = formatValues(mismatch);
  if (mismatch.property == property::step)
    return mismatch.actual == "false" ? "the step '" + expected + "' does not happen"
                                      : "an extra step '" + actual + "' happens";
  return llvm::formatv("{0}.{1}: {2} -> {3}", shortWidgetName(mismatch.widget), mismatch.property,
                       expected, actual);
}

const Mismatch *mainMismatch(const Outcome &outcome) {
  const auto found = llvm::find_if(outcome.mismatches, [](auto &each) { return !each.noise; });
  return found == outcome.mismatches.end() ? nullptr : &*found;
}

static std::string describeKill(const Outcome &outcome) {
  const std::string test = outcome.killingTest.empty() ? "a test" : outcome.killingTest;
  if (outcome.killedBy == KilledBy::Crash)
    return test + (outcome.dead ? " crashes before any window appears" : " crashes");
  if (outcome.killedBy == KilledBy::Timeout)
    return test + " times out";
  if (outcome.killedBy == KilledBy::State)
    return mainMismatch(outcome) ? describeMismatch(*mainMismatch(outcome)) : "the state differs";
  return test + " fails";
}

static std::string describeVerdict(const Result &result) {
  const Site &site = *result.mutant.site;
  const Outcome &outcome = result.outcome;
  const bool listens = site.subject == Subject::Listener;
  auto reasonOr = [&](const std::string &text) {
    return outcome.reason.empty() ? text : outcome.reason;
  };
  switch (outcome.verdict) {
  case Verdict::Killed:
    return describeKill(outcome);
  case Verdict::Survived:
    if (const Mismatch *mismatch = mainMismatch(outcome))
      return describeMismatch(*mismatch);
    if (site.subject == Subject::Expression)
      return reasonOr("the changed code runs, and no test notices");
    if (site.subject == Subject::Update)
      return reasonOr("the update makes a difference, and no test notices");
    return reasonOr(listens ? "the event fires, and no test checks what the listener does"
                            : "the change is on screen, and no test notices");
  case Verdict::NotExercised:
    if (site.subject == Subject::Expression)
      return "in no test does the change give another value";
    if (site.subject == Subject::Update)
      return "in no test does this call change the " + attributeOf(result.mutant) + " of " +
             site.widget;
    if (site.roles == Role::Setting)
      return reasonOr("no test shows " + site.widget + " with this " + attributeOf(result.mutant) +
                      ", before the program sets another");
    if (!listens && !attributeOf(result.mutant).empty())
      return reasonOr("no test shows " + site.widget + " while it is enabled");
    if (listens && !site.event.empty())
      return "no test sends " + site.event + (site.widget.empty() ? "" : " from " + site.widget);
    return reasonOr("no test shows " + (site.widget.empty() ? "the widget" : site.widget));
  case Verdict::NotCovered:
    return "no test reaches this line" + (site.function.empty() ? "" : " of " + site.function);
  case Verdict::Equivalent:
    return reasonOr("a second call of the listener changes nothing");
  case Verdict::Ignored:
    return reasonOr(result.mutant.ignoreReason.value_or("exempted"));
  case Verdict::NotRun:
    return reasonOr("not run in this campaign");
  case Verdict::Invalid:
  case Verdict::Error:
    break;
  }
  return reasonOr("no reason was recorded");
}

std::string describeCause(const Result &result) {
  return describeVerdict(result) + (result.outcome.bundled ? " (in a bundle)" : "");
}

std::string describeScore(const Scores &scores) {
  if (!scores.score)
    return "Score: n/a (no mutant counts towards it)";
  std::string text =
      llvm::formatv("Score: {0} ({1} caught, {2} missed", formatPercent(scores.score),
                    scores.toDetect.caught(), scores.toDetect.missed());
  if (scores.interval)
    text += "; a sample, 95% interval " + formatPercent(scores.interval->low) + " to " +
            formatPercent(scores.interval->high);
  return text + (scores.isOfChanges ? ") of what the changes can affect" : ")");
}

std::string describeOperatorsNotRun(const Scores &scores) {
  size_t operators = 0, mutants = 0;
  for (const OperatorRow &row : scores.operators)
    if (const unsigned count = row.tally.count(Verdict::NotRun); count > 0 && !hasRun(row)) {
      ++operators;
      mutants += count;
    }
  return operators == 0
             ? ""
             : "Not run: " + counted(operators, "operator") + " with " + counted(mutants, "mutant");
}

std::string describeNewMisses(const Results &results) {
  const size_t fresh = llvm::count_if(results.results, [](auto &result) { return result.isNew; });
  const size_t accepted = llvm::count_if(results.results, isMissed) - fresh;
  return "New misses: " + (fresh ? std::to_string(fresh) : "none") +
         (accepted ? " (" + std::to_string(accepted) + " accepted)" : "");
}

std::string describeRobustness(const Scores &scores) {
  if (scores.toTolerate.total() == 0)
    return "";
  if (!scores.robustness)
    return "Robustness: n/a (no harmless change was put to the test)";
  return llvm::formatv(
      "Robustness: {0} ({1} tolerated, {2} broke a test)", formatPercent(scores.robustness),
      counted(scores.toTolerate.tolerated(), "harmless change"), scores.toTolerate.caught());
}

} // namespace guimut
