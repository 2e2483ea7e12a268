#include "Suite/Frameworks/Framework.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

/// The list is a tree with four spaces to a level. A star follows the name of what is enabled, and
/// a description may follow that. The leaves are the cases, as in "suite/case".
CaseNames parseBoostTestList(llvm::StringRef output) {
  constexpr size_t indent = 4;
  CaseNames cases, path;
  bool lastIsCase = false;
  for (const llvm::StringRef line : llvm::split(output, '\n')) {
    const size_t spaces = line.find_first_not_of(' ');
    const llvm::StringRef unit = line.substr(spaces).split(": ").first;
    if (unit.size() < 2 || (unit.back() != '*' && unit.back() != ' ') || spaces % indent != 0 ||
        spaces / indent > path.size())
      continue;
    if (lastIsCase && spaces / indent == path.size())
      cases.pop_back();
    path.resize(spaces / indent);
    path.push_back(unit.drop_back().str());
    lastIsCase = unit.back() == '*';
    if (lastIsCase)
      cases.push_back(llvm::join(path, "/"));
  }
  // Versions before 1.67 leave these in the names of templates, where a filter cannot spell them.
  const bool isAmbiguous =
      llvm::any_of(cases, [](auto &name) { return name.find_first_of(":,*") != name.npos; });
  return isAmbiguous ? CaseNames() : cases;
}

/// Reads lines such as `file(12): error: in "suite/case": message`.
class BoostTestReader : public OutputReader {
  void readLine(llvm::StringRef line, CaseFindings &findings) override {
    auto [place, rest] = line.split("error: in \"");
    const auto [name, text] = rest.split("\": ");
    place.consume_back("fatal ");
    if (text.empty() || !place.consume_back(": "))
      return;
    FailedCase failure = {.name = name.str(), .place = shortPlace(place)};
    extendMessage(failure.message, text);
    findings.addFailure(std::move(failure));
  }
};

} // namespace

const Framework &boostTestFramework() {
  static const Framework framework = {
      .name = "Boost.Test",
      .signatures = {"BOOST_TEST_LIST_CONTENT", "_ZN5boost9unit_test14unit_test_main",
                     "_ZN5boost9unit_test9ut_detail24auto_test_unit_registrar"},
      .harmlessArguments = "--(log_level|report_level|color_output|show_progress|build_info|"
                           "catch_system_errors)(=[a-z_01]+)?|--no_color_output|-[lr] [a-z_]+",
      .askForList = [](Step &step) { step.arguments.emplace_back("--list_content"); },
      .parseList = parseBoostTestList,
      .select =
          [](Step &step, llvm::ArrayRef<std::string> cases) {
            step.arguments.push_back("--run_test=" + llvm::join(cases, ":"));
          },
      .makeReader = makeOutputReader<BoostTestReader>,
      .noSuchCase = "no test cases matching filter"};
  return framework;
}

} // namespace guimut
