// guimut runs CTest's commands itself, because ctest cannot run part of a program, nor two copies
// of a test in one build folder.

#include "Suite/Runners/Runner.h"

#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <set>

namespace guimut {
namespace {

using Strings = std::vector<std::string>;

/// A test as CTest lists it.
struct Listed {
  std::string name;
  Strings command;
  std::map<std::string, llvm::json::Value> properties;

  template <class Value = Strings> Value property(const std::string &key) const {
    Value value{};
    llvm::json::Path::Root ignored;
    if (const auto found = properties.find(key); found != properties.end())
      llvm::json::fromJSON(found->second, value, ignored);
    return value;
  }

  bool handles(const char *role, const std::string &fixture) const {
    return llvm::is_contained(property(role), fixture);
  }
};

bool fromJSON(const llvm::json::Value &value, Listed &test, llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  if (!fields || !fields.map("name", test.name) || !fields.mapOptional("command", test.command))
    return false;
  if (const llvm::json::Array *properties = value.getAsObject()->getArray("properties"))
    for (const llvm::json::Value &entry : *properties)
      if (const llvm::json::Object *property = entry.getAsObject();
          property && property->get("value"))
        test.properties.emplace(property->getString("name").value_or(""), *property->get("value"));
  return true;
}

std::string modified(const std::string &old, llvm::StringRef operation, const std::string &value) {
  const char *separator = old.empty()                           ? ""
                          : operation.starts_with("path_list")  ? ":"
                          : operation.starts_with("cmake_list") ? ";"
                                                                : "";
  if (operation.ends_with("_append"))
    return old + separator + value;
  return operation.ends_with("_prepend") ? value + separator + old : value;
}

Environment environmentOf(const Listed &test) {
  Environment initial = parseEnvironment(test.property("ENVIRONMENT"));
  Environment environment = initial;
  for (const std::string &entry : test.property("ENVIRONMENT_MODIFICATION")) {
    const std::string name = entry.substr(0, entry.find('='));
    const auto [operation, value] = llvm::StringRef(entry).split('=').second.split(':');
    const std::string old = environment.contains(name)
                                ? environment[name].value_or("")
                                : llvm::StringRef(getenv(name.c_str())).str();
    if (operation == "unset")
      environment[name] = std::nullopt;
    else if (operation != "reset")
      environment[name] = modified(old, operation, value.str());
    else if (initial.contains(name))
      environment[name] = initial[name];
    else
      environment.erase(name);
  }
  return environment;
}

/// CMake's expressions are POSIX's, except that braces are plain characters.
Strings patternsOf(const Listed &test, const char *property) {
  Strings patterns;
  for (const std::string &pattern : test.property(property)) {
    std::string &converted = patterns.emplace_back();
    for (char letter : pattern) {
      if (letter == '{' && !converted.ends_with('\\'))
        converted += '\\';
      converted += letter;
    }
  }
  return patterns;
}

Step stepOf(const Listed &test) {
  return {.arguments = test.command,
          .folder = test.property<std::string>("WORKING_DIRECTORY"),
          .environment = environmentOf(test),
          .passPatterns = patternsOf(test, "PASS_REGULAR_EXPRESSION"),
          .failPatterns = patternsOf(test, "FAIL_REGULAR_EXPRESSION"),
          .skipPatterns = patternsOf(test, "SKIP_REGULAR_EXPRESSION"),
          .skipCode = test.property<std::optional<int>>("SKIP_RETURN_CODE"),
          .willFail = test.property<bool>("WILL_FAIL")};
}

/// Puts together one test with the tests that must run before and after it.
class TestAssembler {
public:
  TestAssembler(const std::vector<Listed> &all, const Listed &main) : all(all) {
    test.name = main.name;
    include(main, test.setup);
    test.step = test.setup.back();
    test.setup.pop_back();
    // A clean-up may need further fixtures, which lengthens the list.
    while (!fixtures.empty()) {
      const std::string fixture = fixtures.back();
      fixtures.pop_back();
      for (const Listed &other : all)
        if (other.handles("FIXTURES_CLEANUP", fixture))
          includeNeeded(other, test.cleanup, /*withDependencies=*/false);
    }
  }

  Test test;

private:
  void includeNeeded(const Listed &other, std::vector<Step> &steps, bool withDependencies = true) {
    if (!included.contains(other.name) && !other.property<bool>("DISABLED"))
      include(other, steps, withDependencies);
  }

  void include(const Listed &listed, std::vector<Step> &steps, bool withDependencies = true) {
    included.insert(listed.name);
    for (const std::string &fixture : listed.property("FIXTURES_REQUIRED")) {
      fixtures.push_back(fixture);
      test.locks.push_back("fixture " + fixture);
    }
    // CTest lists a fixture's set-up among the dependencies.
    for (const std::string &name : withDependencies ? listed.property("DEPENDS") : Strings())
      for (const Listed &other : all)
        if (other.name == name)
          includeNeeded(other, steps);
    for (const std::string &lock : listed.property("RESOURCE_LOCK"))
      test.locks.push_back("resource " + lock);
    test.serial |= listed.property<bool>("RUN_SERIAL");
    test.timeLimit = std::max(test.timeLimit, listed.property<double>("TIMEOUT"));
    steps.push_back(stepOf(listed));
    if (listed.command.empty())
      test.status = {TestStatus::NotBuilt, listed.name == test.name
                                               ? "is not built"
                                               : "needs " + listed.name + ", which is not built"};
    for (const std::string &pattern : steps.back().failPatterns)
      if (!llvm::Regex(pattern).isValid())
        test.status = {TestStatus::Unsupported,
                       "has a FAIL_REGULAR_EXPRESSION that guimut cannot read: " + pattern};
  }

  const std::vector<Listed> &all;
  std::set<std::string> included;
  Strings fixtures;
};

/// The top-most folder for which CMake wrote tests.
fs::path findTestFolder(const fs::path &top) {
  fs::path best;
  std::error_code problem;
  for (const fs::path &path : fs::recursive_directory_iterator(top, problem))
    if (path.filename() == "CTestTestfile.cmake" &&
        (best.empty() || path.parent_path().native().size() < best.native().size()))
      best = path.parent_path();
  return best;
}

/// Whether CTest runs scripts to list the tests, as those that ask a program for its cases.
bool discoversTests(const fs::path &top) {
  std::error_code problem;
  for (const fs::path &path : fs::recursive_directory_iterator(top, problem))
    if (path.filename() == "CTestTestfile.cmake" &&
        expectedToOptional(readFile(path)).value_or("").find("\ninclude(") != std::string::npos)
      return true;
  return false;
}

} // namespace

llvm::Expected<std::vector<Test>> parseCTestListing(llvm::StringRef listing) {
  llvm::Expected<llvm::json::Value> document =
      llvm::json::parse(listing.slice(listing.find('{'), listing.rfind('}') + 1));
  if (!document)
    return makeError("cannot read CTest's list of tests: " + toString(document.takeError()));
  std::vector<Listed> all;
  llvm::json::Path::Root root;
  if (llvm::json::ObjectMapper fields(*document, root); !fields || !fields.map("tests", all))
    return makeError("cannot read CTest's list of tests: " + toString(root.getError()));

  std::set<std::string> required;
  for (const Listed &listed : all)
    for (const std::string &fixture : listed.property("FIXTURES_REQUIRED"))
      required.insert(fixture);
  std::vector<Test> tests;
  std::map<std::string, unsigned> uses;
  for (const Listed &listed : all) {
    if (listed.property<bool>("DISABLED") || llvm::any_of(required, [&](const std::string &name) {
          return listed.handles("FIXTURES_SETUP", name) || listed.handles("FIXTURES_CLEANUP", name);
        }))
      continue;
    tests.push_back(TestAssembler(all, listed).test);
    // Folders of one project may use the same name.
    if (const unsigned use = ++uses[listed.name]; use > 1)
      tests.back().name += "#" + std::to_string(use);
  }
  return tests;
}

llvm::Expected<std::vector<Test>> listCTestTests(const BuiltProject &project) {
  const fs::path folder =
      findTestFolder(project.workspace.buildFolder().empty() ? project.workspace.sources()
                                                             : project.workspace.buildFolder());
  const char *advice = "; enable them as in --cmake-options=-DBUILD_TESTS=ON, name a command with "
                       "--test, or have tests generated with --explore";
  if (folder.empty())
    return makeError(llvm::Twine("the project has no CTest tests") + advice);
  llvm::Expected<Ending> listing =
      project.workspace.inspect({"ctest", "--show-only=json-v1"}, folder);
  if (!listing)
    return listing.takeError();
  if (!listing->succeeded())
    return makeError("ctest cannot list the tests:\n" + listing->output);
  llvm::Expected<std::vector<Test>> tests = parseCTestListing(listing->output);
  if (!tests)
    return tests.takeError();
  if (tests->empty())
    return makeError(llvm::Twine("the project has no CTest tests") + advice);
  if (const std::string &pattern = project.settings.includeTests; !pattern.empty()) {
    const llvm::Regex wanted(pattern);
    std::erase_if(*tests, [&](const Test &test) { return !wanted.match(test.name); });
    if (tests->empty())
      return makeError("no CTest test matches --include-tests '" + pattern + "'");
  }
  return tests;
}

std::vector<Test> previewCTestTests(const BuiltProject &project,
                                    const std::set<fs::path> &programs) {
  if (discoversTests(project.workspace.buildFolder()) || !llvm::all_of(programs, [&](auto &path) {
        return isWithin(path, project.workspace.folder());
      }))
    return {};
  // CTest tells no command whose program is missing, so empty files stand in for a moment.
  std::vector<fs::path> standIns;
  bool complete = true;
  for (const fs::path &program : programs)
    if (std::error_code absent; !fs::exists(program, absent))
      complete &= !errorToBool(writeFile(standIns.emplace_back(program), ""));
  std::optional<std::vector<Test>> tests = expectedToOptional(listCTestTests(project));
  llvm::for_each(standIns, removeTree);
  return complete && tests ? std::move(*tests) : std::vector<Test>();
}

} // namespace guimut
