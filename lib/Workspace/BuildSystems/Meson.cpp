#include "Workspace/BuildSystems/BuildSystem.h"

#include "Model/JsonFields.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

namespace json = llvm::json;

/// A file of Meson's introspection, or null.
json::Value introspect(const fs::path &build, const std::string &name) {
  const std::string text = readFileOrEmpty(build / "meson-info" / name);
  return expectedToOptional(json::parse(text)).value_or(nullptr);
}

/// The text, or the list of texts, that the keys lead to.
std::vector<std::string> textsAt(const json::Value &top, llvm::ArrayRef<llvm::StringRef> keys) {
  const json::Value *value = &top;
  for (const llvm::StringRef key : keys)
    value = value && value->getAsObject() ? value->getAsObject()->get(key) : nullptr;
  std::vector<std::string> texts;
  json::Path::Root ignored;
  if (value && value->getAsString())
    texts.push_back(value->getAsString().value_or("").str());
  else if (value)
    json::fromJSON(*value, texts, ignored);
  return texts;
}

std::string textAt(const json::Value &top, llvm::ArrayRef<llvm::StringRef> keys) {
  return llvm::join(textsAt(top, keys), " ");
}

/// What the user gave to `meson setup` and `meson configure`.
void adoptCommandLine(const ConfiguredBuild &build, BuildRecipe &recipe) {
  const std::string text = readFileOrEmpty(build.folder / "meson-private/cmd_line.txt");
  const llvm::Regex ofMachine("_args$|_path$|^(lib|bin)dir$|^prefix$");
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    const auto [key, value] = line.split(" =");
    if (key == line || key == "backend" || key == "cross_file" ||
        (build.isCross && ofMachine.match(key)))
      continue;
    if (key != "native_file") {
      recipe.options.push_back(moveIntoCopy(("-D" + key + "=" + value.ltrim(' ')).str(), recipe));
      continue;
    }
    // It is a list as Python prints one. The files are read where they are.
    const llvm::SmallVector<llvm::StringRef> parts(llvm::split(value, '\''));
    for (size_t at = 1; at < parts.size(); at += 2)
      recipe.options.push_back("--native-file=" + parts[at].str());
  }
}

/// What Meson took from the variables of the shell that set the build up.
void adoptToolchain(const fs::path &build, BuildRecipe &recipe) {
  const json::Value compilers = introspect(build, "intro-compilers.json");
  for (const auto &[language, variable] : {std::pair("c", "CC"), std::pair("cpp", "CXX")})
    if (std::vector<std::string> command = textsAt(compilers, {"host", language, "exelist"});
        !command.empty()) {
      if (command.size() == 1 && llvm::sys::findProgramByName("ccache"))
        command.insert(command.begin(), "ccache");
      recipe.environment[variable] = shellLine(command);
    }
  const json::Value options = introspect(build, "intro-buildoptions.json");
  const llvm::Regex fromVariables("^(c|cpp)(_link)?_args$|^(pkg_config|cmake_prefix)_path$");
  for (const json::Value &option : options.getAsArray() ? *options.getAsArray() : json::Array()) {
    const std::string name = textAt(option, {"name"}), start = "-D" + name + "=";
    const std::vector<std::string> words = textsAt(option, {"value"});
    if (!fromVariables.match(name) || words.empty())
      continue;
    std::erase_if(recipe.options, [&](const std::string &old) { return old.starts_with(start); });
    recipe.options.push_back(name.ends_with("_path")
                                 ? start + jsonText(words)
                                 : moveIntoCopy(start + shellLine(words), recipe));
  }
  // It may be that of a virtual environment, and newer than the system's.
  const std::string rules = readFileOrEmpty(build / "build.ninja");
  if (llvm::SmallVector<llvm::StringRef> parts;
      llvm::Regex("\n command = (/[^ $\n]+) --internal regenerate").match(rules, &parts) &&
      llvm::sys::fs::can_execute(parts[1]))
    recipe.tool = parts[1];
}

class Meson : public BuildSystem {
  const char *name() const override { return "Meson"; }

  bool hasProject(const fs::path &folder) const override {
    return fs::exists(folder / "meson.build");
  }

  std::optional<ConfiguredBuild> examine(const fs::path &folder) const override {
    const json::Value facts = introspect(folder, "meson-info.json");
    const std::string sources = textAt(facts, {"directories", "source"});
    if (sources.empty())
      return std::nullopt;
    const json::Value machines = introspect(folder, "intro-machines.json");
    auto differs = [&](llvm::StringRef key) {
      return textAt(machines, {"host", key}) != textAt(machines, {"build", key});
    };
    return ConfiguredBuild{this,
                           folder,
                           sources,
                           textAt(facts, {"directories", "build"}),
                           folder / "meson-info/meson-info.json",
                           differs("system") || differs("cpu_family")};
  }

  std::vector<fs::path> productsRecordedIn(const fs::path &file) const override {
    if (!file.native().ends_with("/meson-private/coredata.dat"))
      return {};
    return {file.parent_path().parent_path()};
  }

  llvm::Error completeRecipe(BuildRecipe &recipe, const Settings &,
                             const ConfiguredBuild *userBuild) const override {
    recipe.tool = "meson";
    recipe.generator = "Ninja";
    if (userBuild)
      adoptCommandLine(*userBuild, recipe);
    if (userBuild && !userBuild->isCross)
      adoptToolchain(userBuild->folder, recipe);
    return llvm::Error::success();
  }

  llvm::Expected<Ending> configure(const BuildPlace &place) const override {
    // Its old state would keep the old default of each option.
    removeTree(place.build / "meson-private/coredata.dat");
    std::vector<std::string> arguments = {place.recipe.tool, "setup", place.build, place.sources};
    llvm::append_range(arguments, place.recipe.options);
    return place.run(std::move(arguments));
  }

  llvm::Expected<Ending> build(const BuildPlace &place,
                               llvm::ArrayRef<std::string> targets) const override {
    std::vector<std::string> arguments = {"ninja", "-C", place.build, "-k0",
                                          "-j" + std::to_string(place.jobs)};
    llvm::append_range(arguments, targets);
    // From Meson 1.7, the default target leaves out programs that only tests need.
    if (targets.empty() && llvm::StringRef(readFileOrEmpty(place.build / "build.ninja"))
                               .contains("\nbuild meson-test-prereq:"))
      arguments.insert(arguments.end(), {"all", "meson-test-prereq"});
    return place.run(std::move(arguments));
  }

  std::string describeConfiguration(const BuildRecipe &, const fs::path &build) const override {
    std::vector<std::string> words;
    const json::Value compilers = introspect(build, "intro-compilers.json");
    for (const char *language : {"c", "cpp"})
      llvm::append_range(words, textsAt(compilers, {"host", language, "exelist"}));
    std::erase_if(words, [](const fs::path &word) { return word.filename() == "ccache"; });
    std::set<std::string> options;
    if (const json::Value all = introspect(build, "intro-buildoptions.json"); all.getAsArray())
      for (const json::Value &option : *all.getAsArray())
        options.insert(jsonText(option));
    return llvm::join(words, " ") + llvm::join(options, "\n");
  }

  bool keepsUpToDate(const fs::path &product) const override {
    return product.extension() == ".o" || product.filename().native().starts_with(".ninja_");
  }
};

} // namespace

const BuildSystem &mesonSystem() {
  static const Meson system;
  return system;
}

} // namespace guimut
