// The tests of a qmake project are the commands that `make check` would run. guimut reads them from
// the Makefiles, so that it can run each alone and split it into its cases.

#include "Suite/Runners/Runner.h"

#include "Support/Error.h"
#include "Support/Text.h"
#include "Workspace/BuildSystems/QMakefile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

/// A plain command needs no shell, and can then be split into its cases.
Step stepOfCommand(const QMakefile &makefile, llvm::StringRef written) {
  const std::string line = makefile.expand(written.ltrim("@+"));
  Step step = {.arguments = shellCommand(line), .folder = makefile.folder()};
  const auto [way, rest] = llvm::StringRef(line).split(" && ");
  const std::vector<std::string> move = shellWords(way);
  const bool moves = !rest.empty() && move.size() == 2 && move[0] == "cd";
  const llvm::StringRef command = moves ? rest : llvm::StringRef(line);
  std::vector<std::string> words = shellWords(command);
  if (command.find_first_of("|&;<>()$`*?[#~") != llvm::StringRef::npos || words.empty() ||
      !llvm::StringRef(words.front()).contains('/') || llvm::StringRef(words.front()).contains('='))
    return step;
  if (moves)
    step.folder = (makefile.pathOf(move[1]) / "").parent_path();
  // qmake's wrapper only sets variables, which the runner asks it for.
  const size_t program = words.size() > 1 && words.front().ends_with("/target_wrapper.sh") ? 1 : 0;
  if (llvm::StringRef(words[program]).contains('/'))
    words[program] = (fs::path(step.folder) / words[program]).lexically_normal();
  step.arguments = std::move(words);
  return step;
}

class CheckWalk {
public:
  explicit CheckWalk(const QMakefiles &makefiles) : makefiles(makefiles) {}

  void visit(const QMakefile &makefile, const std::string &target) {
    // These build, and have done so.
    if (llvm::is_contained({"first", "all", "FORCE"}, target) ||
        fs::is_regular_file(makefile.pathOf(target)) ||
        !seen.emplace(makefile.path(), target).second)
      return;
    const QMakefile::Rule &rule = makefile.ruleFor(target);
    const size_t before = tests.size();
    for (const std::string &prerequisite : rule.prerequisites)
      visit(makefile, prerequisite);
    bool hasCall = false;
    for (const std::string &command : rule.commands)
      if (const std::optional<QMakefile::Call> call = makefile.callIn(command))
        if (const auto next = std::ranges::find(makefiles.all, call->makefile, &QMakefile::path);
            next != makefiles.all.end()) {
          hasCall = true;
          visit(*next, call->target);
        }
    if (!hasCall && !rule.commands.empty())
      addTest(makefile, target, before);
  }

  std::vector<Test> tests;

private:
  /// What the rule's prerequisites run in the same Makefile, from `first` on, prepares it.
  void addTest(const QMakefile &makefile, const std::string &target, size_t first) {
    Test test;
    if (makefile.callsFor(target).empty()) {
      for (const Test &earlier : llvm::drop_begin(tests, first)) {
        llvm::append_range(test.setup, earlier.setup);
        test.setup.push_back(earlier.step);
      }
      tests.resize(first);
    }
    bool counts = false;
    for (llvm::StringRef command : makefile.ruleFor(target).commands) {
      const bool mayFail = command.ltrim('@').starts_with("-");
      counts |= !mayFail;
      test.setup.push_back(
          stepOfCommand(makefile, mayFail ? command.ltrim("@-").str() + " || true" : command));
    }
    // As with qmake's insignificant_test, make ignores how such commands end.
    if (!counts)
      return;
    test.step = test.setup.back();
    test.setup.pop_back();
    test.name = llvm::join(makefile.wordsOf("QMAKE_TARGET"), " ");
    if (test.name.empty() || target != "check")
      test.name += (test.name.empty() ? "" : ":") + target;
    tests.push_back(std::move(test));
  }

  const QMakefiles &makefiles;
  std::set<std::pair<fs::path, std::string>> seen;
};

llvm::Error takeOffWrapper(Step &step, const Workspace &workspace,
                           std::map<std::string, Environment> &byScript) {
  if (step.arguments.size() < 2 || !step.arguments.front().ends_with("/target_wrapper.sh"))
    return llvm::Error::success();
  const std::string wrapper = step.arguments.front();
  const auto [known, isNew] =
      byScript.try_emplace(expectedToOptional(readFile(wrapper)).value_or(wrapper));
  if (isNew) {
    std::vector<std::string> command = shellCommand(R"(env -0; printf '\0'; "$0" env -0)");
    command.push_back(wrapper);
    llvm::Expected<Ending> listed = workspace.inspect(std::move(command), step.folder);
    if (!listed)
      return listed.takeError();
    const auto [inherited, given] =
        llvm::StringRef(listed->output).split(llvm::StringRef("\0\0", 2));
    const auto entries = llvm::split(given.rtrim('\0'), '\0');
    known->second = changesFrom(inherited, parseEnvironment({entries.begin(), entries.end()}));
  }
  step.environment = known->second;
  step.arguments.erase(step.arguments.begin());
  return llvm::Error::success();
}

} // namespace

std::vector<Test> readMakeCheckTests(const fs::path &build) {
  const QMakefiles makefiles(build / "Makefile", {"first", "check"});
  CheckWalk walk(makefiles);
  if (!makefiles.all.empty())
    walk.visit(makefiles.all.front(), "check");
  std::vector<Test> tests = std::move(walk.tests);
  // Many projects lack CONFIG += testcase, and start their test programs by hand.
  if (tests.empty())
    for (const QMakefile &makefile : makefiles.all)
      if (buildsTestProgram(makefile)) {
        const fs::path program = makefile.pathOf(makefile.linkedTarget());
        tests.emplace_back().name = program.filename();
        tests.back().step = {.arguments = {program}, .folder = program.parent_path()};
      }
  makeNamesUnique(tests);
  return tests;
}

llvm::Expected<std::vector<Test>> listMakeCheckTests(const BuiltProject &project,
                                                     const fs::path &build) {
  std::vector<Test> tests = readMakeCheckTests(build);
  if (tests.empty())
    return makeError(
        "`make check` runs no test; give a test's .pro file CONFIG += testcase, name a "
        "command with --test, or have tests generated with --explore");
  std::map<std::string, Environment> byScript;
  for (Test &test : tests) {
    if (llvm::Error failure = takeOffWrapper(test.step, project.workspace, byScript))
      return failure;
    if (const fs::path program = test.step.arguments.front();
        program.is_absolute() && !fs::exists(program))
      test.status = {TestStatus::NotBuilt, "is not built"};
  }
  return tests;
}

} // namespace guimut
