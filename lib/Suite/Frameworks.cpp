#include "Suite/Frameworks.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

#include <pugixml.hpp>

namespace guimut {
namespace {

using Names = std::vector<std::string>;
using llvm::StringRef;

Names parseQtTestList(StringRef output) {
  Names cases;
  for (StringRef line : llvm::split(output, '\n'))
    if (line.consume_back("()") && !line.contains(' '))
      cases.push_back(line.str());
  return cases;
}

Names selectQtTestCases(llvm::ArrayRef<std::string> cases) { return cases.vec(); }

Names parseGoogleTestList(StringRef output) {
  Names cases;
  StringRef suite;
  for (StringRef line : llvm::split(output, '\n')) {
    const StringRef name = line.split('#').first.trim();
    if (!line.starts_with("  "))
      suite = name.ends_with(".") && !name.contains(' ') ? name : "";
    else if (!suite.empty() && !suite.contains("DISABLED_") && !name.starts_with("DISABLED_"))
      cases.push_back((suite + name).str());
  }
  return cases;
}

Names selectGoogleTestCases(llvm::ArrayRef<std::string> cases) {
  return {"--gtest_filter=" + llvm::join(cases, ":")};
}

Names parseCatchList(StringRef output) {
  Names cases;
  for (StringRef line : llvm::split(output, '\n'))
    if (!line.empty())
      cases.push_back((line.starts_with("\"#") ? line.drop_front().drop_back() : line).str());
  return cases;
}

Names selectCatchCases(llvm::ArrayRef<std::string> cases) {
  std::string filter;
  for (const std::string &name : cases) {
    filter += filter.empty() ? "" : ",";
    for (size_t index = 0; index < name.size(); ++index) {
      if (StringRef(",[]\\\"~").contains(name[index]) || (index == 0 && name[0] == '-'))
        filter += '\\';
      filter += name[index];
    }
  }
  return {filter};
}

} // namespace

llvm::ArrayRef<Framework> allFrameworks() {
  // Qt Test comes last, since programs of the others borrow its event helpers.
  static const Framework frameworks[] = {
      {"InitGoogleTest",
       "--gtest_(color|brief|print_time)(=[a-z0-9]+)?",
       {"--gtest_list_tests"},
       parseGoogleTestList,
       selectGoogleTestCases},
      {"--list-test-names-only",
       "-s|--success",
       {"--list-test-names-only"},
       parseCatchList,
       selectCatchCases},
      {"_ZN5QTest5qExec",
       "-(silent|v1|v2|vs|txt|nocrashhandler)|-(platform|style|maxwarnings|[a-z]+delay) [^ ]+",
       {"-functions"},
       parseQtTestList,
       selectQtTestCases}};
  return frameworks;
}

const Framework *findFramework(const Step &step) {
  if (step.arguments.empty() || step.willFail || !step.passPatterns.empty() || !step.junit.empty())
    return nullptr;
  const auto program = llvm::MemoryBuffer::getFile(step.arguments.front(), false, false);
  if (!program || !(*program)->getBuffer().starts_with("\177ELF"))
    return nullptr;
  std::string arguments;
  for (const std::string &argument : llvm::drop_begin(step.arguments))
    arguments += " " + argument;
  for (const Framework &framework : allFrameworks())
    if ((*program)->getBuffer().contains(framework.signature)) {
      const llvm::Regex harmless(std::string("^( (") + framework.harmlessArguments + "))*$");
      return harmless.match(arguments) ? &framework : nullptr;
    }
  return nullptr;
}

void FailedCaseFinder::readLine(StringRef line) {
  constexpr size_t mostNames = 1000;
  std::string name;
  if (line.starts_with("FAIL!  : ") || line.starts_with("XPASS  : ")) // Qt Test
    name = line.split('(').first.rsplit("::").second;
  else if (line.consume_front("[  FAILED  ] ") && line.split(' ').first.contains('.')) // GoogleTest
    name = line.take_until([](char letter) { return letter == ' ' || letter == ','; });
  else if (line.starts_with("FAIL: ") && line.contains(" :: ")) // lit
    name = line.split(" :: ").second.rsplit(" (").first;
  else if (line.ends_with(": FAILED:")) // Catch2, which has named the case between two rules
    name = heading;
  // GoogleTest names a skipped case again in its summary, there without its time.
  skips += line.starts_with("SKIP   : ") ||
           (line.starts_with("[  SKIPPED ] ") && line.ends_with(" ms)"));
  const bool isRule = line.starts_with("--------------------");
  if (afterRule && !line.contains(".cpp:"))
    heading = line;
  afterRule = isRule;
  if (!name.empty() && cases.size() < mostNames && !llvm::is_contained(cases, name))
    cases.push_back(validUtf8(name));
}

llvm::Expected<Names> readJUnitFailures(const fs::path &path) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_file(path.c_str()); !parsed)
    return makeError(parsed.description());
  if (!document.select_node("//testsuite | //testsuites | //testcase"))
    return makeError("it has no <testsuite>");
  Names cases;
  for (const pugi::xpath_node &failed : document.select_nodes("//testcase[failure or error]"))
    cases.push_back(validUtf8(failed.node().attribute("name").as_string("unnamed")));
  if (cases.empty())
    for (const pugi::xpath_node &failed :
         document.select_nodes("//testsuite[@failures > 0 or @errors > 0]"))
      cases.push_back(validUtf8(failed.node().attribute("name").as_string("unnamed")));
  return cases;
}

} // namespace guimut
