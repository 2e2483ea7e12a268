// Catch2's versions 2 and 3 differ only in their options.
#include "Suite/Frameworks/Framework.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

/// Catch ignores the case of letters, and no escape takes the meaning from a star at either end.
bool catchSelects(llvm::StringRef filter, llvm::StringRef name) {
  const bool anyStart = filter.consume_front("*"), anyEnd = filter.consume_back("*");
  if (anyStart)
    return anyEnd ? name.contains_insensitive(filter) : name.ends_with_insensitive(filter);
  return anyEnd ? name.starts_with_insensitive(filter) : name.equals_insensitive(filter);
}

CaseNames parseCatchList(llvm::StringRef output) {
  CaseNames cases;
  for (const llvm::StringRef line : llvm::split(output, '\n'))
    if (!line.empty())
      cases.push_back((line.starts_with("\"#") ? line.drop_front().drop_back() : line).str());
  for (const llvm::StringRef name : cases)
    if (name.starts_with("exclude:") || llvm::any_of(cases, [&](llvm::StringRef other) {
          return other != name && catchSelects(name, other);
        }))
      return {};
  return cases;
}

void selectCatchCases(Step &step, llvm::ArrayRef<std::string> cases) {
  std::string &filter = step.arguments.emplace_back();
  for (const std::string &name : cases) {
    filter += filter.empty() ? "" : ",";
    for (size_t index = 0; index < name.size(); ++index) {
      if (llvm::StringRef(",[]\\\"~").contains(name[index]) || (index == 0 && name[0] == '-'))
        filter += '\\';
      filter += name[index];
    }
  }
}

/// A case and its sections are named between two rules of dashes, and a rule of dots follows. Each
/// "file:line: FAILED:" below that begins a paragraph.
class CatchReader : public OutputReader {
  void readLine(llvm::StringRef line, CaseFindings &findings) override {
    constexpr size_t mostHeadingLines = 12;
    if (line.starts_with("--------------------")) {
      aboveRule = std::exchange(belowRule, {});
    } else if (line.starts_with("....................")) {
      heading = aboveRule;
    } else if (belowRule.size() < mostHeadingLines) {
      belowRule.push_back(line.str());
    }
    if (line.empty()) {
      open.reset();
      isSkip = false;
    } else if (line.consume_back(": FAILED:")) {
      open = findings.addFailure(failureAt(line));
    } else if (line.ends_with(": SKIPPED:")) {
      isSkip = true;
      ++findings.skips;
    } else if (line != "explicitly with message:" && (open || isSkip)) {
      extendMessage(open ? findings.failures[*open].message : findings.skipReasons, line);
    }
  }

  /// An indented line is a section, or the rest of a name that has a colon in it.
  FailedCase failureAt(llvm::StringRef place) const {
    FailedCase failure = {.name = {}, .place = shortPlace(place)};
    bool isIndented = false;
    std::string joined;
    for (const llvm::StringRef line : heading) {
      isIndented |= !joined.empty() && line.starts_with(" ");
      joined += (joined.empty() ? "" : " ") + line.trim().str();
      failure.otherNames.push_back(joined);
      if (!isIndented)
        failure.name = joined;
    }
    return failure;
  }

  std::vector<std::string> aboveRule, belowRule, heading;
  std::optional<size_t> open;
  bool isSkip = false;
};

Framework catchFramework() {
  return {.name = "Catch2 2",
          .signatures = {"--list-test-names-only", "_ZN5Catch7AutoRegC1EPNS_12ITestInvoker"},
          .harmlessArguments = "-s|--success|(-d|--durations) (yes|no)|--(use-colour|colour-mode) "
                               "[a-z]+|(-r|--reporter)[ =]console",
          .askForList = [](Step &step) { step.arguments.emplace_back("--list-test-names-only"); },
          .parseList = parseCatchList,
          .select = selectCatchCases,
          .makeReader = makeOutputReader<CatchReader>,
          .noSuchCase = "No test cases matched|Invalid Filter: ",
          .mayFailArguments = {"[!mayfail],[!shouldfail]"}};
}

} // namespace

const Framework &catch2Framework() {
  static const Framework framework = catchFramework();
  return framework;
}

const Framework &catch3Framework() {
  static const Framework framework = [] {
    Framework third = catchFramework();
    third.name = "Catch2 3";
    third.signatures = {"--allow-running-no-tests", "_ZN5Catch7AutoRegC1ENS_6Detail"};
    third.askForList = [](Step &step) {
      step.arguments.insert(step.arguments.end(), {"--list-tests", "--verbosity", "quiet"});
    };
    // A case that skips itself passes in the whole program, and so it must alone.
    third.select = [](Step &step, llvm::ArrayRef<std::string> cases) {
      step.arguments.emplace_back("--allow-running-no-tests");
      selectCatchCases(step, cases);
    };
    // Later versions shuffle their cases, and no two traces of a program would be alike.
    third.orderArguments = {"--order", "decl"};
    return third;
  }();
  return framework;
}

} // namespace guimut
