#include "Suite/Runners/Runner.h"

#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

llvm::Expected<std::vector<Test>> listCommandTest(const BuiltProject &project) {
  const llvm::StringRef command = project.settings.test;
  Test test;
  test.name = command.trim();
  test.step = {.arguments = shellCommand(command.str()),
               .folder = project.workspace.sources(),
               .junit = project.settings.junit};
  // A program that is named outright needs no shell, and can then be split into its cases.
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(command, words, " ");
  if (command.find_first_of("|&;<>()$`\\\"'*?[#~=\t\n") == llvm::StringRef::npos &&
      !words.empty() && words.front().contains('/')) {
    const fs::path program = (project.workspace.sources() / words.front().str()).lexically_normal();
    if (expectedToOptional(readFile(program)).value_or("").starts_with("\177ELF")) {
      test.step.arguments = {words.begin(), words.end()};
      test.step.arguments.front() = program;
    }
  }
  if (!test.step.junit.empty() && !test.step.junit.starts_with("$TMPDIR/"))
    test.locks.emplace_back("junit");
  return std::vector<Test>{std::move(test)};
}

llvm::Expected<TestRunner> chooseRunner(const Settings &settings) {
  if (!settings.explore.empty())
    return listReplayedTests;
  if (!settings.suite.empty())
    return makeError("--suite needs the program to replay it on; name that with --explore");
  if (!settings.test.empty())
    return listCommandTest;
  if (!settings.junit.empty())
    return makeError("--junit names the file that the command of --test writes; give that too");
  return listCTestTests;
}

llvm::Expected<std::vector<Test>> listTests(const BuiltProject &project) {
  llvm::Expected<TestRunner> runner = chooseRunner(project.settings);
  return runner ? (*runner)(project) : runner.takeError();
}

} // namespace guimut
