#include "Suite/Runners/CTestListing.h"

#include "Support/Error.h"
#include "Support/Text.h"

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

/// CMake's expressions are POSIX's, except that braces are plain characters, an escaped digit is no
/// back reference, and a branch may be empty.
std::string posixPattern(llvm::StringRef pattern) {
  std::string converted;
  bool beginsBranch = true;
  while (!pattern.empty()) {
    const char letter = pattern.front();
    if (beginsBranch && (letter == '|' || letter == ')'))
      converted += "()";
    size_t length = letter == '\\' ? 2 : 1;
    if (letter == '[')
      length = std::min(pattern.find(']', pattern.starts_with("[^") ? 3 : 2), pattern.size()) + 1;
    llvm::StringRef piece = pattern.take_front(length);
    pattern = pattern.substr(length);
    if (piece.size() == 2 && letter == '\\' && llvm::isAlnum(piece.back()))
      piece = piece.drop_front();
    converted += (letter == '{' ? "\\" : "") + piece.str();
    beginsBranch = letter == '(' || letter == '|';
  }
  return beginsBranch ? converted + "()" : converted;
}

Strings patternsOf(const Listed &test, const char *property) {
  Strings patterns = test.property(property);
  for (std::string &pattern : patterns)
    pattern = posixPattern(pattern);
  return patterns;
}

/// TIMEOUT_AFTER_MATCH starts the clock again, so a test may take both times.
double timeLimitOf(const Listed &test) {
  const auto limit = test.property<double>("TIMEOUT");
  const auto later = test.properties.find("TIMEOUT_AFTER_MATCH");
  if (limit <= 0 || later == test.properties.end() || !later->second.getAsObject())
    return limit;
  return limit + later->second.getAsObject()->getNumber("timeout").value_or(0);
}

Step stepOf(const Listed &test) {
  return {.arguments = test.command,
          .folder = test.property<std::string>("WORKING_DIRECTORY"),
          .environment = environmentOf(test),
          .passPatterns = patternsOf(test, "PASS_REGULAR_EXPRESSION"),
          .failPatterns = patternsOf(test, "FAIL_REGULAR_EXPRESSION"),
          .skipPatterns = patternsOf(test, "SKIP_REGULAR_EXPRESSION"),
          .skipCode = test.property<std::optional<int>>("SKIP_RETURN_CODE"),
          .willFail = test.property<bool>("WILL_FAIL"),
          .timeLimit = timeLimitOf(test)};
}

/// The files may come from an earlier step, and only a command in the sandbox sees them all.
Step checkOfRequiredFiles(const Listed &test) {
  Step check = {
      .arguments = shellCommand(
          R"(for file; do test -e "$file" || { echo "$file is missing"; exit 1; }; done)"),
      .folder = test.property<std::string>("WORKING_DIRECTORY"),
      .name = "the check of REQUIRED_FILES"};
  check.arguments.emplace_back("sh");
  llvm::append_range(check.arguments, test.property("REQUIRED_FILES"));
  return check;
}

/// The tests that are not disabled, with an index of them. A suite may have many thousands.
class Listing {
public:
  using Tests = std::vector<const Listed *>;

  explicit Listing(const std::vector<Listed> &all) {
    for (const Listed &test : all) {
      if (test.property<bool>("DISABLED"))
        continue;
      enabled.push_back(&test);
      index[{"NAME", test.name}].push_back(&test);
      for (const char *role : {"FIXTURES_SETUP", "FIXTURES_CLEANUP", "FIXTURES_REQUIRED"})
        for (const std::string &fixture : test.property(role))
          index[{role, fixture}].push_back(&test);
    }
  }

  /// The tests whose `theirs` has an entry of this test's `own`.
  Tests related(const Listed &test, const char *own, const char *theirs) const {
    Tests found;
    for (const std::string &entry : test.property(own))
      if (const auto tests = index.find({theirs, entry}); tests != index.end())
        llvm::append_range(found, tests->second);
    return found;
  }

  Tests enabled;

private:
  std::map<std::pair<std::string, std::string>, Tests> index;
};

/// Puts together one test with the tests that run before and after it. Those of its fixtures must
/// pass. DEPENDS only orders tests: they run first for what they may leave behind, however they
/// end.
class TestAssembler {
public:
  TestAssembler(const Listing &listing, const Listed &main,
                llvm::function_ref<bool(const std::string &)> isWanted)
      : listing(listing), main(main) {
    test.name = main.name;
    addWithFixtures(main, required);
    chosen = required;
    chooseDependencies(main, isWanted);
    for (const Listed *listed : required)
      chooseDependencies(*listed, isWanted);
    place(main);
    for (const Listed *listed : chosen)
      place(*listed);
  }

  Test test;

private:
  void addWithFixtures(const Listed &listed, std::set<const Listed *> &tests) const {
    if (tests.insert(&listed).second)
      for (const char *role : {"FIXTURES_SETUP", "FIXTURES_CLEANUP"})
        for (const Listed *other : listing.related(listed, "FIXTURES_REQUIRED", role))
          addWithFixtures(*other, tests);
  }

  /// CTest lists all that use a fixture among the dependencies of its clean-up.
  void chooseDependencies(const Listed &listed,
                          llvm::function_ref<bool(const std::string &)> isWanted) {
    if (!listed.property("FIXTURES_CLEANUP").empty() || !followed.insert(&listed).second)
      return;
    for (const Listed *other : listing.related(listed, "DEPENDS", "NAME"))
      if (isWanted(other->name) || chosen.contains(other)) {
        addWithFixtures(*other, chosen);
        chooseDependencies(*other, isWanted);
      }
  }

  /// Adds its step after those that it depends on. What comes after the test's own is clean-up.
  void place(const Listed &listed) {
    if (!placed.insert(&listed).second)
      return;
    for (const auto &[own, theirs] : {std::pair{"FIXTURES_REQUIRED", "FIXTURES_SETUP"},
                                      {"FIXTURES_CLEANUP", "FIXTURES_REQUIRED"},
                                      {"DEPENDS", "NAME"}})
      for (const Listed *other : listing.related(listed, own, theirs))
        if (chosen.contains(other))
          place(*other);
    Step step = stepOf(listed);
    step.isOptional = !required.contains(&listed);
    if (const TestStatus status = statusOf(listed, step); !status.isUsable()) {
      // A test passes without its clean-up.
      if (step.isOptional || (hasMain && !listed.property("FIXTURES_CLEANUP").empty()))
        return;
      test.status = status;
    }
    for (const std::string &fixture : listed.property("FIXTURES_REQUIRED"))
      test.locks.push_back("fixture " + fixture);
    for (const std::string &lock : listed.property("RESOURCE_LOCK"))
      test.locks.push_back("resource " + lock);
    test.serial |= listed.property<bool>("RUN_SERIAL");
    std::vector<Step> &steps = hasMain ? test.cleanup : test.setup;
    if (!step.isOptional && !listed.property("REQUIRED_FILES").empty())
      steps.push_back(checkOfRequiredFiles(listed));
    if (&listed == &main) {
      test.step = std::move(step);
      hasMain = true;
    } else {
      step.name = listed.name;
      steps.push_back(std::move(step));
    }
  }

  TestStatus statusOf(const Listed &listed, const Step &step) const {
    const std::string subject = &listed == &main ? "" : "needs " + listed.name + ", which ";
    if (listed.command.empty())
      return {TestStatus::NotBuilt, subject + "is not built, or its program is not installed"};
    for (const std::string &pattern :
         llvm::concat<const std::string>(step.passPatterns, step.failPatterns, step.skipPatterns))
      if (!llvm::Regex(pattern).isValid())
        return {TestStatus::Unsupported,
                subject + "has a regular expression that guimut cannot read: " + pattern};
    return {};
  }

  const Listing &listing;
  const Listed &main;
  std::set<const Listed *> required, chosen, followed, placed;
  bool hasMain = false;
};

} // namespace

llvm::Expected<std::vector<Test>>
parseCTestListing(llvm::StringRef text, llvm::function_ref<bool(const std::string &)> isWanted) {
  // Scripts that discover tests may print anything before it.
  const size_t start = text.starts_with("{\n") ? 0 : text.rfind("\n{\n");
  llvm::Expected<llvm::json::Value> document = llvm::json::parse(validUtf8(
      text.slice(start == llvm::StringRef::npos ? text.find('{') : start, text.rfind('}') + 1)));
  if (!document)
    return makeError("cannot read CTest's list of tests: " + toString(document.takeError()));
  std::vector<Listed> all;
  llvm::json::Path::Root root;
  if (llvm::json::ObjectMapper fields(*document, root); !fields || !fields.map("tests", all))
    return makeError("cannot read CTest's list of tests: " + toString(root.getError()));

  const Listing listing(all);
  // A set-up or a clean-up runs as a part of the tests that need it.
  std::vector<Test> tests;
  for (const Listed *listed : listing.enabled)
    if (listing.related(*listed, "FIXTURES_SETUP", "FIXTURES_REQUIRED").empty() &&
        listing.related(*listed, "FIXTURES_CLEANUP", "FIXTURES_REQUIRED").empty())
      tests.push_back(TestAssembler(listing, *listed, isWanted).test);
  return tests;
}

} // namespace guimut
