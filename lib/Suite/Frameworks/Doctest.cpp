// doctest's options have a prefix here, since a program may switch the plain ones off.
#include "Suite/Frameworks/Framework.h"

#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

namespace guimut {
namespace {

constexpr const char *doctestRule = "====================";
/// SCENARIO puts two spaces before this, which are no part of the name that guimut shows.
constexpr const char *scenarioStart = "Scenario: ";

/// Older versions have no escape for a comma, so a wildcard stands for it.
std::string doctestFilter(std::string name) {
  std::ranges::replace_if(name, [](char letter) { return letter == ',' || letter == '\\'; }, '?');
  return name;
}

bool doctestSelectsOther(const std::string &name, const CaseNames &cases) {
  std::string glob;
  for (const char letter : doctestFilter(name))
    glob += letter == '[' ? "\\[" : std::string(1, letter);
  if (glob.find_first_of("*?") == std::string::npos)
    return false;
  const auto pattern = expectedToOptional(llvm::GlobPattern::create(glob));
  return !pattern || llvm::any_of(cases, [&](const std::string &other) {
    return other != name && pattern->match(other);
  });
}

CaseNames parseDoctestList(llvm::StringRef output) {
  CaseNames cases;
  unsigned rules = 0;
  const std::string plain = withoutColours(output.split("listing all test case names").second);
  for (const llvm::StringRef line : llvm::split(plain, '\n'))
    if (line.starts_with(doctestRule))
      ++rules;
    else if (rules == 1)
      cases.push_back((line.starts_with("  Scenario: ") ? line.ltrim() : line).str());
  const bool isAmbiguous = llvm::any_of(cases, [&](const std::string &name) {
    return name.empty() || doctestSelectsOther(name, cases);
  });
  return isAmbiguous ? CaseNames() : cases;
}

void selectDoctestCases(Step &step, llvm::ArrayRef<std::string> cases) {
  std::vector<std::string> filters;
  for (const std::string &name : cases) {
    filters.push_back(doctestFilter(name));
    if (name.starts_with(scenarioStart))
      filters.push_back("  " + doctestFilter(name));
  }
  step.arguments.insert(step.arguments.end(),
                        {"--dt-case-sensitive=true", "--dt-test-case=" + llvm::join(filters, ",")});
}

/// Only after a case's last failure does doctest say whether those count.
class DoctestReader : public OutputReader {
  void readLine(llvm::StringRef line, CaseFindings &findings) override {
    if (line.consume_front("TEST CASE:  ") || line.starts_with("  Scenario: ")) {
      const llvm::StringRef name = line.starts_with("  Scenario: ") ? line.ltrim() : line;
      if (name != current)
        endCase(findings);
      current = name;
    } else if (current.empty()) {
      return;
    } else if (line.starts_with("[doctest] test cases:")) {
      endCase(findings);
    } else if (line.contains("so marking it as not failed")) {
      // Other readers hold indices, so only the last entry can go.
      if (failure && *failure + 1 == findings.failures.size())
        findings.failures.pop_back();
      failure.reset();
      isOpen = false;
    } else if (!failure && (line.contains(" ERROR: ") || line.contains("arking it as failed"))) {
      beginFailure(line, findings);
    } else if (line.empty()) {
      isOpen = false;
    } else if (isOpen && failure) {
      extendMessage(findings.failures[*failure].message, line);
    }
  }

  void beginFailure(llvm::StringRef line, CaseFindings &findings) {
    FailedCase found = {.name = current, .isTentative = true};
    if (auto [place, text] = line.split(" ERROR: "); !text.empty()) {
      place.consume_back(" FATAL");
      found.place = shortPlace(place.rtrim(':'));
      line = text;
    }
    extendMessage(found.message, line);
    failure = findings.addFailure(std::move(found));
    isOpen = true;
  }

  void endCase(CaseFindings &findings) {
    if (failure)
      findings.failures[*failure].isTentative = false;
    failure.reset();
    current.clear();
  }

  std::string current;
  std::optional<size_t> failure;
  bool isOpen = false;
};

} // namespace

const Framework &doctestFramework() {
  static const Framework framework = {
      .name = "doctest",
      .signatures = {"dt-list-test-cases", "_ZN7doctest6detail7regTest"},
      .harmlessArguments = "--?(dt-)?(s|success|d|duration|nc|no-colors|fc|force-colors|nv|"
                           "no-version|ni|no-intro|nb|no-breaks)(=[a-z01]+)?",
      .askForList = [](Step &step) { step.arguments.emplace_back("--dt-list-test-cases"); },
      .parseList = parseDoctestList,
      .select = selectDoctestCases,
      .makeReader = makeOutputReader<DoctestReader>,
      .noSuchCase = "test cases: +0 [|]"};
  return framework;
}

} // namespace guimut
