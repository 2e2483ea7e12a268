#include "Report/Advice.h"

#include "Model/Property.h"
#include "Protocol/Probe.h"
#include "Registry.h"
#include "Report/Wording.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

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
  const std::string attribute = attributeOf(result.mutant);
  if (outcome.verdict == Verdict::NotExercised && site.subject == Subject::Update)
    return "Add a test in which this call changes the " + attribute + " of " + widget +
           ", and check that.";
  if (outcome.verdict == Verdict::NotExercised)
    return listens ? "Add a test that sends " + event + ", and checks what " + listener + " does."
                   : "Add a test that shows " + widget + ", and checks it.";
  if (const Mismatch *mismatch = mainMismatch(outcome))
    return adviseOnMismatch(*mismatch);
  if (!attribute.empty())
    return "Check the " + attribute + " of " + widget + ".";
  const std::string unseen =
      outcome.state == State::Same ? "No widget changes, so after " : "After ";
  return listens ? unseen + event + ", check what else " + listener + " does."
                 : "Check that " + widget + " is there, and how it looks.";
}

Suggestion suggest(const Result &result, const Records &records) {
  const auto found = records.suggestions.find(result.mutant.id);
  if (found == records.suggestions.end() || !isMissed(result))
    return {adviseInWords(result)};
  Suggestion suggestion = found->second;
  if (suggestion.code.empty())
    suggestion.advice =
        adviseInWords(result) + " guimut has no code for this: " + suggestion.whyLeft + ".";
  else if (!records.assertMacro.empty())
    suggestion.code =
        replaced(suggestion.codeForAnyMacro, Suggestion::macroMark, records.assertMacro);
  return suggestion;
}

std::string formatSuggestedCode(const Suggestion &suggestion) {
  if (suggestion.headers.empty())
    return suggestion.code;
  return "// Needs <" + printable(llvm::join(suggestion.headers, ">, <")) + ">\n" + suggestion.code;
}

} // namespace guimut
