#include "Suite/Frameworks/Framework.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

CaseNames parseGoogleTestList(llvm::StringRef output) {
  CaseNames cases;
  llvm::StringRef suite;
  for (const llvm::StringRef line : llvm::split(output, '\n')) {
    const llvm::StringRef name = line.split('#').first.trim();
    if (!line.starts_with("  "))
      suite = name.ends_with(".") && !name.contains(' ') ? name : "";
    else if (!suite.empty() && !suite.contains("DISABLED_") && !name.starts_with("DISABLED_"))
      cases.push_back((suite + name).str());
  }
  return cases;
}

/// A case's failures come first, each below "file:line: Failure", and its name after them.
class GoogleTestReader : public OutputReader {
  void readLine(llvm::StringRef line, CaseFindings &findings) override {
    if (line.starts_with("[") && line.substr(11).starts_with("] ")) {
      endCase(line, findings);
    } else if (line.consume_back(": Failure") || line.consume_back(": Skipped")) {
      isOpen = pending.message.empty();
      if (isOpen)
        pending.place = shortPlace(line);
    } else if (isOpen) {
      extendMessage(pending.message, line);
    }
  }

  void endCase(llvm::StringRef line, CaseFindings &findings) {
    findings.passes += line.starts_with("[       OK ] ");
    // The summary names a skipped case again, there without its time.
    if (line.starts_with("[  SKIPPED ] ") && line.ends_with(" ms)")) {
      ++findings.skips;
      extendMessage(findings.skipReasons, pending.message);
    } else if (line.consume_front("[  FAILED  ] ") && line.split(' ').first.contains('.')) {
      pending.name = line.take_until([](char letter) { return letter == ' ' || letter == ','; });
      findings.addFailure(std::move(pending));
    }
    pending = {};
    isOpen = false;
  }

  FailedCase pending;
  bool isOpen = false;
};

} // namespace

const Framework &googleTestFramework() {
  static const Framework framework = {
      .name = "GoogleTest",
      .signatures = {"InitGoogleTest", "MakeAndRegisterTestInfo"},
      .harmlessArguments = "--gtest_(color|brief|print_time)(=[a-z0-9]+)?",
      .askForList = [](Step &step) { step.arguments.emplace_back("--gtest_list_tests"); },
      .parseList = parseGoogleTestList,
      .select =
          [](Step &step, llvm::ArrayRef<std::string> cases) {
            step.arguments.push_back("--gtest_filter=" + llvm::join(cases, ":"));
          },
      .makeReader = makeOutputReader<GoogleTestReader>};
  return framework;
}

} // namespace guimut
