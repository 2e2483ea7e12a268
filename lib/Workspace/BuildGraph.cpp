#include "Workspace/BuildGraph.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

/// Takes one path off the text, which `$` escapes. Variables stay as they are written: CMake uses
/// them only to give an output a second name.
static std::string takeNinjaWord(llvm::StringRef &text) {
  std::string word;
  for (text = text.ltrim(' '); !text.empty() && text[0] != ' ' && text[0] != ':';) {
    if (text.starts_with("$ ") || text.starts_with("$:") || text.starts_with("$$"))
      text = text.drop_front();
    word += text.front();
    text = text.drop_front();
  }
  return word;
}

BuildGraph::Step BuildGraph::parseStep(llvm::StringRef line) {
  Step step;
  auto takeWords = [&](std::vector<std::string> &words) {
    for (std::string word; !(word = takeNinjaWord(line)).empty();)
      if (word == "||")
        step.orderOnlyFrom = words.size();
      else if (word != "|" && !word.starts_with("${"))
        words.push_back(std::move(word));
  };
  takeWords(step.outputs);
  line.consume_front(":");
  // A rule's name ends in its target's, after two underscores.
  const std::string name = takeNinjaWord(line);
  const llvm::StringRef rule = llvm::StringRef(name).split("__").first;
  takeWords(step.inputs);
  if (rule == "phony")
    step.kind = Step::Phony;
  else if (rule.ends_with("_COMPILER"))
    step.kind = Step::Compile;
  else if (rule.ends_with("_STATIC_LIBRARY_LINKER"))
    step.kind = Step::Archive;
  else if (rule.ends_with("_EXECUTABLE_LINKER"))
    step.kind = Step::Program;
  else if (rule.starts_with("CUSTOM_COMMAND"))
    step.kind = Step::Command;
  return step;
}

BuildGraph::BuildGraph(llvm::StringRef ninjaFile, fs::path folder) : folder(std::move(folder)) {
  for (llvm::StringRef line : llvm::split(ninjaFile, '\n')) {
    if (line.consume_front("build ")) {
      for (const std::string &output : steps.emplace_back(parseStep(line)).outputs)
        makers[output] = steps.size() - 1;
    } else if (steps.empty()) {
      continue;
    } else if (line.consume_front("  POST_BUILD = ") || line.consume_front("  PRE_LINK = ")) {
      steps.back().hasCommands |= line != ":";
    } else if (line.consume_front("  DEFINES = ")) {
      steps.back().definitions = line;
    } else if (steps.back().kind == Step::Command && line.starts_with("  COMMAND = ") &&
               (line.contains(" -E cmake_autogen ") || line.contains(" -E cmake_autorcc "))) {
      steps.back().kind = Step::Autogen;
    }
  }
  byDefault = stepsFor({"all"});
}

/// With several configurations, the steps of the default one are in files of their own.
static std::string withIncludedFiles(llvm::StringRef text, const fs::path &folder) {
  std::string whole;
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (line.consume_front("include "))
      whole += withIncludedFiles(readFileOrEmpty(folder / takeNinjaWord(line)), folder);
    else
      whole.append(line).append("\n");
  return whole;
}

std::optional<BuildGraph> BuildGraph::read(const fs::path &folder) {
  const std::string text = readFileOrEmpty(folder / "build.ninja");
  if (!text.starts_with("# CMAKE generated file") && !fs::exists(folder / "meson-info"))
    return std::nullopt;
  return BuildGraph(withIncludedFiles(text, folder), folder);
}

std::set<size_t> BuildGraph::stepsFor(std::vector<std::string> targets) const {
  std::set<size_t> found;
  while (!targets.empty()) {
    const auto maker = makers.find(targets.back());
    targets.pop_back();
    if (maker != makers.end() && found.insert(maker->second).second)
      llvm::append_range(targets, steps[maker->second].inputs);
  }
  return found;
}

std::set<fs::path> BuildGraph::programs() const {
  std::set<fs::path> found;
  for (const size_t index : byDefault)
    if (steps[index].kind == Step::Program)
      found.insert(pathOf(steps[index].outputs.front()));
  return found;
}

bool GeneratedFile::isUpToDate() const {
  std::error_code absent;
  const fs::file_time_type made = fs::last_write_time(path, absent);
  return !absent && llvm::none_of(inputs, [&](const fs::path &input) {
    return fs::is_regular_file(input, absent) && fs::last_write_time(input, absent) >= made;
  });
}

std::vector<GeneratedFile> BuildGraph::generatedFiles() const {
  std::vector<GeneratedFile> found;
  for (const size_t index : byDefault)
    if (steps[index].kind == Step::Command)
      for (const std::string &output : steps[index].outputs) {
        found.push_back({output, pathOf(output)});
        for (const std::string &input :
             llvm::ArrayRef(steps[index].inputs).take_front(steps[index].orderOnlyFrom))
          found.back().inputs.push_back(pathOf(input));
      }
  return found;
}

bool BuildGraph::compilesFor(const std::string &target) const {
  return llvm::any_of(stepsFor({target}),
                      [&](size_t index) { return steps[index].kind == Step::Compile; });
}

PartialBuild BuildGraph::keepingOnly(const std::set<fs::path> &wanted) const {
  PartialBuild partial;
  for (const size_t index : byDefault)
    if (const Step &step = steps[index];
        step.kind == Step::Command || step.kind == Step::Other || step.hasCommands ||
        (step.kind == Step::Program && wanted.contains(pathOf(step.outputs.front()))))
      partial.targets.push_back(step.outputs.front());
  const std::set<size_t> kept = stepsFor(partial.targets);
  for (const size_t index : byDefault) {
    const Step &step = steps[index];
    if (kept.contains(index))
      continue;
    if (step.kind == Step::Program || step.kind == Step::Archive)
      partial.omitted.insert(pathOf(step.outputs.front()));
    else if (step.kind == Step::Compile && !step.inputs.empty())
      partial.unusedSources.insert(pathOf(step.inputs.front()));
  }
  for (const size_t index : kept)
    if (const Step &step = steps[index]; step.kind == Step::Compile && !step.inputs.empty()) {
      partial.unusedSources.erase(pathOf(step.inputs.front()));
      partial.definitions.insert(step.definitions);
    }
  return partial;
}

} // namespace guimut
