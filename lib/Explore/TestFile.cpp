#include "Explore/TestFile.h"

#include "Protocol/Verbs.h"
#include "Support/Error.h"
#include "Support/Text.h"
#include "Support/Yaml.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace guimut {

static const std::vector<std::string> &verbs() {
  static const std::vector<std::string> all(std::begin(verb::commands), std::end(verb::commands));
  return all;
}

static bool takesIndex(llvm::StringRef verb) {
  return verb == verb::select || verb == verb::activate;
}

static bool takesValue(llvm::StringRef verb) {
  return takesIndex(verb) || verb == verb::type || verb == verb::answer;
}

std::string testToYaml(const GuiTest &test, llvm::StringRef comment) {
  YAML::Emitter out;
  std::string remark = comment.str();
  std::ranges::replace_if(remark, [](unsigned char letter) { return letter < ' '; }, ' ');
  out << YAML::Comment(remark) << YAML::BeginMap << "format" << "guimut-test" << "version" << 1
      << "steps" << YAML::BeginSeq;
  for (const GuiEvent &step : test.steps) {
    out << YAML::BeginMap << step.verb;
    // yaml-cpp leaves some texts bare that it then reads as others.
    if (!llvm::all_of(step.path,
                      [](char letter) { return llvm::isPrint(letter) && letter != ' '; }))
      out << YAML::DoubleQuoted;
    out << step.path;
    if (!step.label.empty())
      out << "label" << YAML::DoubleQuoted << step.label;
    if (step.verb == verb::type)
      out << "value" << YAML::DoubleQuoted << step.value;
    else if (takesValue(step.verb))
      out << "value" << step.value;
    if (test.quits && &step == &test.steps.back())
      out << "then" << "quit";
    out << YAML::EndMap;
  }
  out << YAML::EndSeq << YAML::EndMap;
  return std::string(out.c_str()) + "\n";
}

static void require(bool condition, const YAML::Node &node, const std::string &problem) {
  if (!condition)
    refuse(node.Mark(), problem);
}

/// yaml-cpp would keep the first and drop the rest.
static void requireDistinctKeys(const YAML::Node &map) {
  std::set<std::string> keys;
  for (const auto &entry : map)
    require(keys.insert(entry.first.Scalar()).second, entry.first,
            "'" + entry.first.Scalar() + "' is given twice");
}

static GuiEvent parseStep(const YAML::Node &node, bool &quits) {
  require(node.IsMap(), node, "a step looks like '- click: Window/button'");
  requireDistinctKeys(node);
  GuiEvent step;
  bool hasValue = false;
  for (const auto &entry : node) {
    const std::string &key = entry.first.Scalar(), &text = entry.second.Scalar();
    require(entry.second.IsScalar() && !llvm::StringRef(text).contains('\0'), entry.first,
            "'" + key + "' needs a text");
    if (key == "label") {
      step.label = text;
    } else if (key == "value") {
      step.value = text;
      hasValue = true;
    } else if (key == "then") {
      require(text == "quit", entry.first, "'then' can only be 'quit'");
      quits = true;
    } else {
      require(llvm::is_contained(verbs(), key), entry.first,
              "unknown key '" + key + "'" + didYouMean(key, verbs()));
      require(step.verb.empty(), entry.first, "a step does one thing; start the next with '- '");
      step.verb = key;
      step.path = text;
    }
  }
  require(!step.verb.empty(), node, "the step needs one of: " + llvm::join(verbs(), ", "));
  require(hasValue == takesValue(step.verb), node,
          "'" + step.verb + (hasValue ? "' takes no value" : "' needs a value"));
  unsigned index = 0;
  require(!takesIndex(step.verb) || llvm::to_integer(step.value, index, 10), node,
          "the value of '" + step.verb + "' is an item's number, from 0");
  return step;
}

static SavedTest readSavedTest(const YAML::Node &root, const fs::path &file) {
  require(root.IsMap() && root["format"] && root["format"].Scalar() == "guimut-test", root,
          "not a guimut test: it needs 'format: guimut-test'");
  require(root["version"] && root["version"].Scalar() == "1",
          root["version"] ? root["version"] : root, "this guimut reads tests of 'version: 1'");
  requireDistinctKeys(root);
  for (const auto &entry : root)
    require(llvm::is_contained({"format", "version", "steps"}, entry.first.Scalar()), entry.first,
            "unknown key '" + entry.first.Scalar() + "'");
  require(root["steps"] && root["steps"].IsSequence(), root, "'steps' must be a list");
  SavedTest saved{file, {}, {}};
  for (const YAML::Node &node : root["steps"]) {
    require(!saved.test.quits, node, "no step can follow 'then: quit'");
    saved.test.steps.push_back(parseStep(node, saved.test.quits));
    saved.lines.push_back(node.Mark().line + 1);
  }
  return saved;
}

llvm::Expected<SavedTest> parseTest(llvm::StringRef yaml, const fs::path &file) {
  SavedTest saved;
  if (llvm::Error failure = readYaml(
          yaml, file.native(), [&](const YAML::Node &root) { saved = readSavedTest(root, file); }))
    return failure;
  return saved;
}

llvm::Expected<std::vector<SavedTest>> readTests(const fs::path &path) {
  std::vector<fs::path> files{path};
  if (fs::is_directory(path)) {
    files.clear();
    for (const fs::path &file : fs::directory_iterator(path))
      if (const std::string ending = llvm::StringRef(file.extension().native()).lower();
          (ending == ".yaml" || ending == ".yml") && !file.filename().native().starts_with("."))
        files.push_back(file);
    llvm::sort(files);
    if (files.empty())
      return makeError(path.string() + " holds no test (*.yaml)");
  }
  std::vector<SavedTest> tests;
  for (const fs::path &file : files) {
    llvm::Expected<std::string> yaml = readFile(file);
    if (!yaml)
      return yaml.takeError();
    if (llvm::Error error = parseTest(*yaml, file).moveInto(tests.emplace_back()))
      return error;
  }
  return tests;
}

} // namespace guimut
