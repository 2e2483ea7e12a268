#pragma once

#include "Suite/Test.h"

namespace guimut {

/// How to take apart the programs of one test framework.
struct Framework {
  /// Text in a program's file that gives the framework away.
  const char *signature;
  /// Options that may be on the command line of a program that is split. Any other word might
  /// choose cases itself.
  const char *harmlessArguments;
  std::vector<std::string> listArguments;
  std::vector<std::string> (*parseList)(llvm::StringRef output);
  std::vector<std::string> (*selectCases)(llvm::ArrayRef<std::string> cases);
};

llvm::ArrayRef<Framework> allFrameworks();

/// The framework of the step's program, if the step runs all its cases and can be split.
const Framework *findFramework(const Step &step);

/// Picks the names of failed cases out of the output of any framework that guimut knows.
class FailedCaseFinder {
public:
  void readLine(llvm::StringRef line);

  std::vector<std::string> cases;
  /// How many lines said that a case skipped itself.
  unsigned skips = 0;

private:
  bool afterRule = false;
  std::string heading;
};

/// The failed cases of a JUnit file, or an error if it is not one.
llvm::Expected<std::vector<std::string>> readJUnitFailures(const fs::path &path);

} // namespace guimut
