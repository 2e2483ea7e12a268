// guimut runs Meson's commands itself, because `meson test` cannot run part of a program.

#include "Suite/Runners/Runner.h"

#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

namespace json = llvm::json;

/// A test as Meson's introspection lists it.
struct MesonTest {
  std::string name, protocol;
  std::vector<std::string> command;
  std::optional<std::string> folder;
  std::optional<double> timeout;
  bool isParallel = true;
};

bool fromJSON(const json::Value &value, MesonTest &test, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("name", test.name) && fields.map("cmd", test.command) &&
         fields.map("workdir", test.folder) && fields.map("timeout", test.timeout) &&
         fields.mapOptional("protocol", test.protocol) &&
         fields.mapOptional("is_parallel", test.isParallel);
}

/// A test as `meson test` logs it.
struct LoggedTest {
  std::string name, result;
  std::vector<std::string> command;
  std::map<std::string, std::string> variables;
};

bool fromJSON(const json::Value &value, LoggedTest &test, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("name", test.name) && fields.map("result", test.result) &&
         fields.map("command", test.command) && fields.map("env", test.variables);
}

/// Introspection tells neither `should_fail` nor what the default test setup changes. The log of a
/// run does, in which `true` stands in for each test. Meson would give MALLOC_PERTURB_ a new value
/// in each run.
constexpr const char *rehearsalScript = R"(env -0; printf '\0'
MALLOC_PERTURB_=${MALLOC_PERTURB_:-165} "$0" test --no-rebuild --wrapper true \
  --logbase "$TMPDIR/log" >/dev/null 2>&1
cat "$TMPDIR"/log*.json 2>/dev/null
"$0" test --no-rebuild --list)";

Test testOf(const MesonTest &listed, const fs::path &build) {
  constexpr int skipCode = 77;
  Test test;
  test.name = listed.name;
  test.serial = !listed.isParallel;
  test.step = {.arguments = listed.command,
               .folder = listed.folder.value_or(build),
               .skipCode = skipCode,
               .timeLimit = std::max(0.0, listed.timeout.value_or(0))};
  if (listed.protocol == "tap")
    test.step.failingLine = "^(not ok([^#]|#[^ Tt]|# [^Tt])*$|Bail out!)";
  return test;
}

} // namespace

llvm::Expected<std::vector<Test>> parseMesonTests(llvm::StringRef listing,
                                                  llvm::StringRef rehearsal, const fs::path &build,
                                                  const std::string &meson) {
  llvm::Expected<std::vector<MesonTest>> all = json::parse<std::vector<MesonTest>>(listing);
  if (!all)
    return makeError("cannot read Meson's list of tests: " + toString(all.takeError()));
  const auto [inherited, log] = rehearsal.split(llvm::StringRef("\0\0", 2));
  std::vector<LoggedTest> logged;
  for (const llvm::StringRef line : llvm::split(log, '\n'))
    if (std::optional<LoggedTest> test = expectedToOptional(json::parse<LoggedTest>(line)))
      logged.push_back(std::move(*test));

  const bool wasRehearsed = !logged.empty();
  std::vector<Test> tests;
  for (const MesonTest &listed : *all) {
    Test test = testOf(listed, build);
    const auto run = llvm::find_if(logged, [&](const LoggedTest &one) {
      return one.name.ends_with(listed.name) &&
             !std::ranges::search(one.command, listed.command).empty();
    });
    if (!wasRehearsed && !log.contains(listed.name + "\n"))
      continue;
    if (!wasRehearsed) {
      // A test setup with a wrapper of its own allows no other, so Meson must run the test.
      test.step = {.arguments = shellCommand(R"(exec "$0" test --no-rebuild --print-errorlogs )"
                                             R"(--logbase "$TMPDIR/log" -- "$1")"),
                   .folder = build};
      test.step.arguments.insert(test.step.arguments.end(), {meson, listed.name});
    } else if (run == logged.end()) {
      continue;
    } else {
      test.step.willFail = run->result == "UNEXPECTEDPASS";
      test.step.environment =
          changesFrom(inherited, {run->variables.begin(), run->variables.end()});
      logged.erase(run);
    }
    tests.push_back(std::move(test));
  }
  makeNamesUnique(tests);
  return tests;
}

llvm::Expected<std::vector<Test>> listMesonTests(const BuiltProject &project,
                                                 const fs::path &build) {
  const BuildRecipe &recipe = project.workspace.recipe();
  const std::string meson = recipe.tool.empty() ? "meson" : recipe.tool;
  llvm::Expected<std::string> listing = readFile(build / "meson-info/intro-tests.json");
  if (!listing)
    return listing.takeError();
  std::vector<std::string> command = shellCommand(rehearsalScript);
  command.push_back(meson);
  llvm::Expected<Ending> rehearsal = project.workspace.inspect(std::move(command), build);
  if (!rehearsal)
    return rehearsal.takeError();
  llvm::Expected<std::vector<Test>> tests =
      parseMesonTests(*listing, rehearsal->output, build, meson);
  if (tests && tests->empty())
    return makeError("the project has no Meson tests; if an option enables them, set it in your "
                     "own build. Or name a command with --test, or have tests generated with "
                     "--explore");
  return tests;
}

} // namespace guimut
