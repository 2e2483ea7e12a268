#include "Campaign/BuildScope.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

static bool namesPath(llvm::StringRef text, llvm::StringRef path) {
  for (size_t at = 0; (at = text.find(path, at)) != llvm::StringRef::npos;) {
    at += path.size();
    if (at == text.size() || !(llvm::isAlnum(text[at]) || text[at] == '_' || text[at] == '-'))
      return true;
  }
  return false;
}

std::optional<std::set<fs::path>> programsNamedBy(llvm::ArrayRef<Test> tests,
                                                  const std::set<fs::path> &programs) {
  std::set<fs::path> named;
  for (const Test &test : tests) {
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
  if (!workspace.recipe().command.empty() || !workspace.recipe().targets.empty() ||
      settings.rebuildEach || cantFail(chooseRunner(settings)) != listCTestTests)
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
  PartialBuild partial = (*graph)->keepingOnly(*named);
  auto needsMore = [&](const Test &test) {
    return llvm::is_contained(llvm::map_range(tests, std::mem_fn(&Test::name)), test.name) &&
           !whyWholeBuildIsNeeded(test, partial).empty();
  };
  if (partial.omitted.empty() || llvm::any_of(earlier, needsMore))
    return std::nullopt;
  return partial;
}

} // namespace guimut
