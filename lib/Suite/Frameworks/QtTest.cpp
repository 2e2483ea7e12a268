// The cases of Qt Quick Test are named TestCase::function, and the command line chooses them.
//
// The cases of a Qt Test program with one test object are its functions, and the command line
// chooses them. Otherwise they are named Class::function, and chosen as Protocol/Cases.h describes.
#include "Suite/Frameworks/Framework.h"

#include "Protocol/Cases.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

void askForQtTestList(Step &step) {
  step.arguments.emplace_back("-functions");
  step.environment[cases::variable] = cases::listAll;
  step.preload = cases::libraryName;
}

CaseNames parseQtTestList(llvm::StringRef output) {
  CaseNames functions, qualified;
  llvm::StringRef owner;
  unsigned objects = 0;
  bool isDeaf = false;
  for (llvm::StringRef line : llvm::split(output, '\n')) {
    if (line.starts_with(cases::fixedObjectMark) || line.contains("* Start testing of "))
      return {};
    isDeaf |= line.starts_with(cases::deafObjectMark);
    if (line.consume_front(cases::deafObjectMark) || line.consume_front(cases::objectMark)) {
      owner = line;
      ++objects;
    } else if (line.consume_back("()") && !line.contains(' ')) {
      functions.push_back(line.str());
      qualified.push_back((owner + "::" + line).str());
    }
  }
  return objects > 1 || isDeaf ? qualified : functions;
}

void selectQtTestCases(Step &step, llvm::ArrayRef<std::string> chosen) {
  if (chosen.empty() || !llvm::StringRef(chosen.front()).contains("::")) {
    llvm::append_range(step.arguments, chosen);
    return;
  }
  step.environment[cases::variable] = llvm::join(chosen, " ") + " ";
  step.preload = cases::libraryName;
}

/// Reads lines such as "FAIL!  : Class::function(row) message", and those that continue them.
class QtTestReader : public OutputReader {
  void readLine(llvm::StringRef line, CaseFindings &findings) override {
    constexpr size_t labelWidth = 7;
    if (!line.substr(labelWidth).starts_with(": ") || line.starts_with(" ")) {
      findings.testObjects += line.starts_with("********* Start testing of ");
      if (line.starts_with("Totals: ") || line.starts_with("*********"))
        open.reset();
      else if (open)
        continueFailure(line, findings.failures[*open]);
      return;
    }
    open.reset();
    const llvm::StringRef label = line.take_front(labelWidth).rtrim();
    const llvm::StringRef qualified = line.substr(labelWidth + 2).split('(').first;
    llvm::StringRef text = line.substr(labelWidth + 2 + qualified.size());
    text.consume_front("()");
    findings.passes += label == "PASS";
    if (label == "SKIP") {
      ++findings.skips;
      extendMessage(findings.skipReasons, text);
    } else if (label == "FAIL!" || label == "XPASS" || label == "QFATAL") {
      // Qt Quick Test puts the program's name before those of the TestCase and the function.
      open = findings.addFailure({qualified.rsplit("::").second.str(),
                                  {qualified.split("::").second.str(), qualified.str()}});
      if (open)
        extendMessage(findings.failures[*open].message, text);
    }
  }

  void continueFailure(llvm::StringRef line, FailedCase &failure) {
    if (!line.consume_front("   Loc: [")) {
      extendMessage(failure.message, line);
      return;
    }
    failure.place = shortPlace(line.rtrim(']'));
    open.reset();
  }

  std::optional<size_t> open;
};

void askForQuickTestList(Step &step) { step.arguments.emplace_back("-functions"); }

/// Qt prints them as debug messages, which the program may have given a pattern.
CaseNames parseQuickTestList(llvm::StringRef output) {
  CaseNames functions;
  for (llvm::StringRef line : llvm::split(output, '\n'))
    if (line = line.rtrim("\r\""); line.contains("::") && line.consume_back("()"))
      functions.push_back(line.ltrim('"').str());
  return functions;
}

/// Its lines are those of Qt Test.
struct NoReader : OutputReader {
  void readLine(llvm::StringRef, CaseFindings &) override {}
};

} // namespace

const Framework &qtQuickTestFramework() {
  static const Framework framework = {
      .name = "Qt Quick Test",
      // The second is of qtchooser, which Debian puts in the place of qmltestrunner.
      .signatures = {"quick_test_main", "QTCHOOSER_RUNTOOL"},
      .harmlessArguments = "-(silent|v1|v2|txt|nocrashhandler|opengl|widgets)|"
                           "-(input|import|plugins|translation|file-selector|platform|style|"
                           "maxwarnings|[a-z]+delay) [^ ]+( [^ -][^ :]*)*",
      .askForList = askForQuickTestList,
      .parseList = parseQuickTestList,
      .select =
          [](Step &step, llvm::ArrayRef<std::string> chosen) {
            llvm::append_range(step.arguments, chosen);
          },
      .makeReader = makeOutputReader<NoReader>,
      .noSuchCase = "Could not find the following test functions"};
  return framework;
}

const Framework &qtTestFramework() {
  static const Framework framework = {
      .name = "Qt Test",
      .signatures = {"5QTest5qExec"},
      .harmlessArguments =
          "-(silent|v1|v2|vs|txt|nocrashhandler)|-(platform|style|maxwarnings|[a-z]+delay) [^ ]+",
      .askForList = askForQtTestList,
      .parseList = parseQtTestList,
      .select = selectQtTestCases,
      .makeReader = makeOutputReader<QtTestReader>};
  return framework;
}

} // namespace guimut
