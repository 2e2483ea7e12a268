#include "Campaign/BuildScope.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

static bool isOfName(char letter) {
  return llvm::isAlnum(letter) || letter == '_' || letter == '-';
}

static bool namesPath(llvm::StringRef text, llvm::StringRef path) {
  for (size_t at = 0; (at = text.find(path, at)) != llvm::StringRef::npos;) {
    at += path.size();
    if (at == text.size() || !isOfName(text[at]))
      return true;
  }
  return false;
}

std::optional<std::set<fs::path>> programsNamedBy(llvm::ArrayRef<Test> tests,
                                                  const std::set<fs::path> &programs) {
  std::set<fs::path> named;
  for (const Test &test : tests) {
    // CTest may find its program only once that is really there.
    if (test.status.kind == TestStatus::NotBuilt)
      return std::nullopt;
    if (!test.status.isUsable())
      continue;
    std::string texts;
    test.withPaths([&](llvm::StringRef text) {
      texts.append(text).append("\n");
      return std::string();
    });
    // Checks that CMake makes itself, such as of installed files, mostly start no program.
    bool isKnown = fs::path(test.step.arguments.front()).filename() == "cmake";
    for (const fs::path &program : programs)
      if (namesPath(texts, program.native())) {
        named.insert(program);
        isKnown = true;
      }
    if (!isKnown)
      return std::nullopt;
  }
  return named;
}

llvm::StringSet<> quotedWords(llvm::StringRef code) {
  llvm::StringSet<> words;
  for (llvm::StringRef line : llvm::split(code, '\n')) {
    if (line.ltrim("# \t").starts_with("include"))
      continue;
    for (line = line.slice(line.find('"'), line.rfind('"'));
         !(line = line.drop_until(isOfName)).empty(); line = line.drop_while(isOfName))
      words.insert(line.take_while(isOfName));
  }
  return words;
}

/// A mutant may lead a test to code that starts a program which the baseline never missed. So those
/// that the built code names are kept as well, and in turn those that their code names.
static PartialBuild keepNamedInCode(const BuildGraph &graph, std::set<fs::path> wanted,
                                    const BuiltProject &project) {
  const std::set<fs::path> programs = graph.programs();
  auto keepNamedIn = [&](llvm::StringRef code) {
    const llvm::StringSet<> words = quotedWords(code);
    for (const fs::path &program : programs)
      if (words.contains(llvm::StringRef(program.filename().native()).take_while(isOfName)))
        wanted.insert(program);
  };
  std::set<std::string> read;
  for (;;) {
    const PartialBuild partial = graph.keepingOnly(wanted);
    const size_t before = wanted.size();
    llvm::for_each(partial.definitions, keepNamedIn);
    for (const std::string &file : llvm::make_first_range(project.files))
      if (isSource(file) && !partial.unusedSources.contains(project.workspace.sources() / file) &&
          read.insert(file).second)
        keepNamedIn(readFileOrEmpty(project.workspace.unmutated(file)));
    if (wanted.size() == before)
      return partial;
  }
}

std::string whyWholeBuildIsNeeded(const Test &test, const PartialBuild &partial) {
  if (test.isCase())
    return "";
  std::set<fs::path> used, listed;
  for (const std::set<std::string> *paths : {&test.inputs.read, &test.inputs.looked})
    for (const std::string &path : *paths)
      if (!isSystemPath(path)) {
        const fs::path real = (realPath(path) / "").parent_path();
        used.insert(real);
        if (paths == &test.inputs.read)
          listed.insert(real);
      }
  for (const fs::path &omitted : partial.omitted) {
    const std::string name = omitted.filename();
    if (used.contains(realPath(omitted)) ||
        test.inputs.variables.contains(std::string(relay::searchedPrefix) + name))
      return "looks for " + name;
    if (listed.contains(realPath(omitted.parent_path())))
      return "lists the folder of " + name;
  }
  if (llvm::is_contained({TestStatus::Fails, TestStatus::SkipsItself, TestStatus::NoUsableCase},
                         test.status.kind))
    return "does not pass";
  return "";
}

llvm::Expected<std::optional<PartialBuild>> choosePartialBuild(const BuiltProject &project,
                                                               Workspace &workspace,
                                                               llvm::ArrayRef<Test> earlier) {
  const Settings &settings = project.settings;
  if (buildSystemOf(workspace.recipe()) != &cmakeSystem() || !workspace.recipe().targets.empty() ||
      settings.rebuildEach || cantFail(chooseRunner(settings)) != listProjectTests)
    return std::nullopt;
  llvm::Expected<std::optional<BuildGraph>> graph = workspace.graph();
  if (!graph)
    return graph.takeError();
  if (!*graph)
    return std::nullopt;
  const std::set<fs::path> programs = (*graph)->programs();
  std::vector<Test> tests = previewCTestTests(project, programs);
  if (const llvm::Regex excluded(settings.excludeTests); !settings.excludeTests.empty())
    std::erase_if(tests, [&](const Test &test) { return excluded.match(test.name); });
  const std::optional<std::set<fs::path>> named = programsNamedBy(tests, programs);
  if (!named || named->empty())
    return std::nullopt;
  PartialBuild partial = keepNamedInCode(**graph, *named, project);
  auto needsMore = [&](const Test &test) {
    return llvm::is_contained(llvm::map_range(tests, std::mem_fn(&Test::name)), test.name) &&
           !whyWholeBuildIsNeeded(test, partial).empty();
  };
  if (partial.omitted.empty() || llvm::any_of(earlier, needsMore))
    return std::nullopt;
  return partial;
}

} // namespace guimut
