#include "Report/Exchange/Formats.h"

#include "Report/Advice.h"
#include "Report/Sections.h"
#include "Report/Terminal.h"
#include "Report/Wording.h"
#include "Support/Text.h"

#include <pugixml.hpp>

#include <map>
#include <sstream>

namespace guimut {

/// XML 1.0 cannot hold control characters even as references, so they are spelled as escapes.
static void setXmlText(pugi::xml_node node, const char *name, llvm::StringRef text) {
  node.append_attribute(name) = printable(text).c_str();
}

static pugi::xml_node addJUnitTotals(pugi::xml_node suite, llvm::StringRef name) {
  setXmlText(suite, "name", name);
  for (const char *total : {"tests", "failures", "errors", "skipped", "time"})
    suite.append_attribute(total) = 0;
  return suite;
}

static void addToJUnitTotal(pugi::xml_node suite, const char *total, double amount) {
  for (const pugi::xml_node node : {suite, suite.parent()})
    node.attribute(total).set_value(node.attribute(total).as_double() + amount, 9);
}

/// Readers take all before the last dot for a package, and would call each file's class "cpp".
static std::string junitClassOf(llvm::StringRef file) {
  return replaced(replaced(file, ".", "_"), "/", ".");
}

static void addJUnitCase(pugi::xml_node suite, const Result &result, bool isAccepted,
                         const Records &records) {
  const Location &location = result.mutant.site->location;
  const double seconds = static_cast<int64_t>(result.outcome.seconds * 1000) / 1000.0;
  pugi::xml_node test = suite.append_child("testcase");
  setXmlText(test, "name", result.mutant.id + ": " + result.mutant.description);
  setXmlText(test, "classname", junitClassOf(location.file));
  setXmlText(test, "file", location.file);
  test.append_attribute("line") = location.line;
  test.append_attribute("time").set_value(seconds, 9);
  addToJUnitTotal(suite, "tests", 1);
  addToJUnitTotal(suite, "time", seconds);

  const Section section = isAccepted ? Section::LeftOut : sectionOf(result);
  if (section == Section::Caught || section == Section::Tolerated)
    return;
  const auto [element, total] = section == Section::Errors    ? std::pair("error", "errors")
                                : section == Section::LeftOut ? std::pair("skipped", "skipped")
                                                              : std::pair("failure", "failures");
  addToJUnitTotal(suite, total, 1);
  pugi::xml_node problem = test.append_child(element);
  setXmlText(problem, "message",
             (isAccepted ? "accepted, " : "") + resultLabel(result).str() + ": " +
                 describeCause(result));
  if (section == Section::LeftOut)
    return;
  setXmlText(problem, "type", resultLabel(result));
  const Suggestion suggestion = suggest(result, records);
  problem.text() = (printable(formatLocation(location)) + "\n" + printable(suggestion.advice) +
                    "\n" + formatSuggestedCode(suggestion))
                       .c_str();
}

std::string formatJUnit(const Results &results, const Records &records) {
  pugi::xml_document document;
  pugi::xml_node all = addJUnitTotals(document.append_child("testsuites"), "guimut");
  std::map<std::string, pugi::xml_node> suites;
  for (const Result &result : results.results) {
    const std::string &file = result.mutant.site->location.file;
    pugi::xml_node &suite = suites[file];
    if (!suite)
      suite = addJUnitTotals(all.append_child("testsuite"), file);
    addJUnitCase(suite, result, results.gated && isMissed(result) && !result.isNew, records);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

} // namespace guimut
