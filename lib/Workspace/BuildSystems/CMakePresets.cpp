#include "Workspace/BuildSystems/CMakePresets.h"

#include "Support/Machine.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

#include <set>

namespace guimut {
namespace {

namespace json = llvm::json;

/// Bounds inheritance and macros, which a faulty file may lead in a circle.
constexpr unsigned deepestPresetNesting = 16;

struct WrittenPreset {
  json::Object fields;
  fs::path file;
};

using WrittenPresets = std::vector<WrittenPreset>;

/// A field that holds one text or a list of them.
std::vector<std::string> textsOf(const json::Object &object, llvm::StringRef key) {
  std::vector<std::string> texts;
  json::Path::Root ignored;
  if (const std::optional<llvm::StringRef> one = object.getString(key))
    texts.push_back(one->str());
  else if (const json::Value *list = object.get(key))
    json::fromJSON(*list, texts, ignored);
  return texts;
}

class PresetMacros {
public:
  PresetMacros(const fs::path &sources, const WrittenPreset &preset)
      : sources(sources), preset(preset) {}

  std::string expand(llvm::StringRef text, unsigned depth = 0) const {
    static const llvm::Regex macro(R"(\$(p?env)?\{([^}]*)\})");
    std::string expanded;
    for (llvm::SmallVector<llvm::StringRef> parts; macro.match(text, &parts);) {
      expanded.append(text.begin(), parts[0].begin());
      expanded += valueOf(parts[1], parts[2].str(), depth);
      text = text.drop_front(parts[0].end() - text.begin());
    }
    return expanded + text.str();
  }

  std::string field(llvm::StringRef key) const {
    return expand(preset.fields.getString(key).value_or(""));
  }

  Preset::Values values(llvm::StringRef key) const {
    Preset::Values found;
    const json::Object *entries = preset.fields.getObject(key);
    for (const auto &[name, written] : entries ? *entries : json::Object()) {
      const json::Object *typed = written.getAsObject();
      const json::Value &value = typed && typed->get("value") ? *typed->get("value") : written;
      const std::string type = typed ? typed->getString("type").value_or("").str() : "";
      if (const std::optional<bool> truth = value.getAsBoolean())
        found[name.str() + ":BOOL"] = *truth ? "TRUE" : "FALSE";
      else if (const std::optional<llvm::StringRef> text = value.getAsString())
        found[name.str() + (type.empty() ? "" : ":" + type)] = expand(*text);
    }
    return found;
  }

  bool holds(const json::Value *condition) const {
    const json::Object *test = condition ? condition->getAsObject() : nullptr;
    if (!test)
      return !condition || condition->getAsBoolean().value_or(true);
    auto text = [&](const char *key) { return expand(test->getString(key).value_or("")); };
    auto isMet = [&](const json::Value &part) { return holds(&part); };
    const llvm::StringRef type = test->getString("type").value_or("");
    const json::Array none, *parts = test->getArray("conditions");
    bool met = test->getBoolean("value").value_or(false);
    if (type.ends_with_insensitive("equals"))
      met = text("lhs") == text("rhs");
    else if (type.ends_with_insensitive("inList"))
      met = llvm::any_of(textsOf(*test, "list"),
                         [&](const std::string &item) { return expand(item) == text("string"); });
    else if (type.ends_with_insensitive("matches"))
      met = llvm::Regex(text("regex")).match(text("string"));
    else if (type == "anyOf")
      met = llvm::any_of(parts ? *parts : none, isMet);
    else if (type == "allOf")
      met = llvm::all_of(parts ? *parts : none, isMet);
    else if (type == "not")
      met = holds(test->get("condition"));
    return met != type.starts_with("not");
  }

private:
  std::string valueOf(llvm::StringRef space, const std::string &name, unsigned depth) const {
    if (const json::Object *own = preset.fields.getObject("environment");
        space == "env" && own && depth < deepestPresetNesting)
      if (const std::optional<llvm::StringRef> value = own->getString(name))
        return expand(*value, depth + 1);
    if (!space.empty())
      return llvm::StringRef(getenv(name.c_str())).str();
    Preset::Values known = {{"sourceDir", sources},
                            {"sourceParentDir", sources.parent_path()},
                            {"sourceDirName", sources.filename()},
                            {"fileDir", preset.file.parent_path()},
                            {"presetName", preset.fields.getString("name").value_or("").str()},
                            {"generator", preset.fields.getString("generator").value_or("").str()},
                            {"hostSystemName", "Linux"},
                            {"dollar", "$"},
                            {"pathListSep", ":"}};
    return known[name];
  }

  const fs::path &sources;
  const WrittenPreset &preset;
};

struct PresetFiles {
  const fs::path &sources;
  WrittenPresets configuring = {}, testing = {};
  std::set<fs::path> seen = {};

  void read(const fs::path &file) {
    const std::string text = readFileOrEmpty(file);
    llvm::StringRef bare = text;
    bare.consume_front("\xEF\xBB\xBF");
    const std::optional<json::Value> document = expectedToOptional(json::parse(bare));
    const json::Object *top = document ? document->getAsObject() : nullptr;
    if (!top || !seen.insert(realPath(file)).second)
      return;
    for (auto [key, presets] :
         {std::pair("configurePresets", &configuring), std::pair("testPresets", &testing)})
      if (const json::Array *listed = top->getArray(key))
        for (const json::Value &entry : *listed)
          if (const json::Object *fields = entry.getAsObject())
            presets->push_back({*fields, file});
    for (const std::string &included : textsOf(*top, "include"))
      read(file.parent_path() / PresetMacros(sources, {{}, file}).expand(included));
  }
};

void inheritFields(json::Object &fields, const json::Object &parent) {
  for (const auto &[key, value] : parent)
    if (json::Object *own = fields.getObject(key);
        own && value.getAsObject() && key.str() != "condition")
      for (const auto &[name, entry] : *value.getAsObject())
        own->try_emplace(name, entry);
    else if (key.str() != "hidden")
      fields.try_emplace(key, value);
}

WrittenPreset withInherited(WrittenPreset preset, const WrittenPresets &all, unsigned depth = 0) {
  for (const std::string &name : textsOf(preset.fields, "inherits"))
    for (const WrittenPreset &parent : all)
      if (parent.fields.getString("name") == name && depth < deepestPresetNesting)
        inheritFields(preset.fields, withInherited(parent, all, depth + 1).fields);
  return preset;
}

WrittenPresets offeredOf(const WrittenPresets &all, const fs::path &sources) {
  WrittenPresets offered;
  for (const WrittenPreset &written : all)
    if (WrittenPreset preset = withInherited(written, all);
        preset.fields.getBoolean("hidden") != true &&
        PresetMacros(sources, preset).holds(preset.fields.get("condition")))
      offered.push_back(std::move(preset));
  return offered;
}

bool canWorkHere(const Preset &preset, const fs::path &sources) {
  std::error_code absent;
  const std::string toolchain = preset["CMAKE_TOOLCHAIN_FILE"],
                    system = preset["CMAKE_SYSTEM_NAME"], compiler = preset["CMAKE_CXX_COMPILER"];
  const llvm::Regex otherPlatform("android|wasm|emscripten|mingw|msvc|cross|arm|aarch64|(^|-)ios",
                                  llvm::Regex::IgnoreCase);
  return (preset.generator.empty() || preset.generator.starts_with("Ninja") ||
          preset.generator == "Unix Makefiles") &&
         (system.empty() || system == "Linux") && !otherTargetOf(compiler) &&
         (compiler.empty() || llvm::sys::findProgramByName(compiler)) &&
         (toolchain.empty() ||
          ((fs::exists(sources / toolchain, absent) ||
            fs::exists(preset.buildFolder / toolchain, absent)) &&
           !otherPlatform.match(preset.name + " " + fs::path(toolchain).filename().native())));
}

auto suitabilityOf(const Preset &preset) {
  auto isNamed = [&](const char *words) {
    return llvm::Regex(words, llvm::Regex::IgnoreCase).match(preset.name);
  };
  int tests = 0;
  for (const auto &[name, value] : preset.cacheVariables)
    if (llvm::StringRef(name).contains_insensitive("test"))
      tests += llvm::is_contained({"on", "true", "yes", "1"}, llvm::StringRef(value).lower()) ? 1
               : llvm::is_contained({"off", "false", "no", "0"}, llvm::StringRef(value).lower())
                   ? -1
                   : 0;
  return std::tuple(tests >= 0, !isNamed("[amt]san|ubsan|sanit|cov|clazy|tidy|prof|fuzz"),
                    preset.isUsersOwn, preset.hasTestPreset || tests > 0,
                    isNamed("default|debug|dev"));
}

} // namespace

std::string Preset::operator[](llvm::StringRef variable) const {
  for (const auto &[key, value] : cacheVariables)
    if (llvm::StringRef(key).split(':').first == variable)
      return value;
  return "";
}

std::vector<Preset> readPresets(const fs::path &sources) {
  PresetFiles files{sources};
  files.read(sources / "CMakePresets.json");
  const std::set<fs::path> projects = files.seen;
  files.read(sources / "CMakeUserPresets.json");
  const WrittenPresets testing = offeredOf(files.testing, sources);

  std::vector<Preset> presets;
  for (const WrittenPreset &written : offeredOf(files.configuring, sources)) {
    const PresetMacros macros(sources, written);
    Preset &preset = presets.emplace_back();
    preset.name = macros.field("name");
    preset.generator = macros.field("generator");
    if (const std::string folder = macros.field("binaryDir"); !folder.empty())
      preset.buildFolder = realPath((sources / folder / "").lexically_normal().parent_path());
    preset.cacheVariables = macros.values("cacheVariables");
    if (const std::string toolchain = macros.field("toolchainFile"); !toolchain.empty())
      preset.cacheVariables["CMAKE_TOOLCHAIN_FILE"] = toolchain;
    preset.testEnvironment = preset.environment = macros.values("environment");
    preset.isUsersOwn = !projects.contains(realPath(written.file));

    const auto found = llvm::find_if(testing, [&](const WrittenPreset &test) {
      return test.fields.getString("configurePreset") == preset.name;
    });
    if (found == testing.end())
      continue;
    WrittenPreset test = *found;
    if (const json::Value *shared = written.fields.get("environment");
        shared && test.fields.getBoolean("inheritConfigureEnvironment") != false)
      inheritFields(test.fields, json::Object{{"environment", *shared}});
    preset.hasTestPreset = true;
    preset.testEnvironment = PresetMacros(sources, test).values("environment");
    preset.configuration = test.fields.getString("configuration").value_or("");
  }
  return presets;
}

const Preset *choosePreset(const std::vector<Preset> &presets, const fs::path &sources) {
  const Preset *best = nullptr;
  for (const Preset &preset : presets)
    if (canWorkHere(preset, sources) && (!best || suitabilityOf(preset) > suitabilityOf(*best)))
      best = &preset;
  return best;
}

} // namespace guimut
