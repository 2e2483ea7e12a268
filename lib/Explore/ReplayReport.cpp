#include "Explore/ReplayReport.h"

#include "Explore/UserValues.h"
#include "Protocol/Probe.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"

#include <pugixml.hpp>

#include <cmath>
#include <sstream>

namespace guimut {

/// XML cannot hold control characters, and a terminal would obey them.
static std::string printableLines(llvm::StringRef text) {
  return llvm::join(llvm::map_range(llvm::split(text, '\n'), printable), "\n");
}

std::string ReplayedTest::describeFailure() const {
  const StepFailure &failure = result.failures.front();
  std::string text = saved->file.string() + ": at its start";
  if (failure.step) {
    GuiEvent step = saved->test.steps[*failure.step];
    if (step.verb == verb::type && !standsForSecret(step) &&
        (failure.isInPasswordField || namesSecret(llvm::StringRef(step.path).rsplit('/').second)))
      step.value = probe::secretMask;
    text = saved->placeOf(*failure.step) + ": " + printable(step.describe());
  }
  text += ": " + printableLines(failure.problem);
  for (const std::string &password : result.passwords)
    text = replaced(text, password, probe::secretMask);
  return text;
}

std::string formatReplayAsJUnit(llvm::ArrayRef<ReplayedTest> tests) {
  pugi::xml_document document;
  pugi::xml_node all = document.append_child("testsuites");
  pugi::xml_node suite = all.append_child("testsuite");
  const auto setTime = [](pugi::xml_node node, double seconds) {
    node.append_attribute("time").set_value(std::round(seconds * 1000) / 1000, 9);
  };
  double seconds = 0;
  size_t failed = 0;
  for (const ReplayedTest &test : tests) {
    const fs::path &file = test.saved->file;
    pugi::xml_node entry = suite.append_child("testcase");
    entry.append_attribute("name") = printable(file.stem().native()).c_str();
    // Readers take all before the last dot for a package.
    const std::string folder = fs::absolute(file).lexically_normal().parent_path().filename();
    entry.append_attribute("classname") = printable(replaced(folder, ".", "_")).c_str();
    entry.append_attribute("file") = printable(file.native()).c_str();
    setTime(entry, test.result.seconds);
    seconds += test.result.seconds;
    if (test.passed())
      continue;
    ++failed;
    const std::string message = test.describeFailure();
    if (const std::optional<size_t> step = test.result.failures.front().step)
      entry.append_attribute("line") = test.saved->places[*step].ofStep.line;
    pugi::xml_node failure = entry.append_child("failure");
    failure.append_attribute("message") = message.substr(0, message.find('\n')).c_str();
    failure.text() = message.c_str();
    // Jenkins and GitLab show a picture that is named in this way.
    std::string attachments;
    for (const fs::path &picture : test.pictures)
      attachments += "[[ATTACHMENT|" + printable(picture.native()) + "]]\n";
    if (!attachments.empty())
      entry.append_child("system-out").text() = attachments.c_str();
  }
  for (pugi::xml_node node : {all, suite}) {
    node.append_attribute("name") = "guimut replay";
    node.append_attribute("tests") = tests.size();
    node.append_attribute("failures") = failed;
    node.append_attribute("errors") = 0;
    node.append_attribute("skipped") = 0;
    setTime(node, seconds);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

} // namespace guimut
