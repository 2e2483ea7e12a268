#include "Explore/TestFile.h"

#include "Explore/GuiState.h"
#include "Protocol/Properties.h"
#include "Protocol/Verbs.h"
#include "Support/Error.h"
#include "Support/Text.h"
#include "Support/Yaml.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <set>

namespace guimut {

static const std::vector<std::string> &verbs() {
  static const std::vector<std::string> all(std::begin(verb::steps), std::end(verb::steps));
  return all;
}

static const std::vector<std::string> &expectableProperties() {
  using namespace property;
  static const std::vector<std::string> all = {className,
                                               visible,
                                               enabled,
                                               focus,
                                               modal,
                                               windowModified,
                                               readOnly,
                                               checked,
                                               text,
                                               title,
                                               toolTip,
                                               placeholderText,
                                               value,
                                               minimum,
                                               maximum,
                                               wordWrap,
                                               shortcut,
                                               separator,
                                               echoMode,
                                               characterCount,
                                               items,
                                               count,
                                               currentIndex,
                                               selection,
                                               extendedMessage,
                                               x,
                                               y,
                                               width,
                                               height,
                                               index,
                                               font,
                                               foreground,
                                               background,
                                               styleSheet,
                                               icon,
                                               statusTip,
                                               whatsThis,
                                               validator,
                                               maxLength,
                                               inputMask,
                                               mnemonic,
                                               buddy,
                                               defaultButton,
                                               tabOrder,
                                               accessibleName,
                                               accessibleDescription,
                                               redrawnProperty,
                                               newPasswordProperty};
  return all;
}

static bool takesIndex(llvm::StringRef verb) {
  return verb == verb::select || verb == verb::activate;
}

static bool takesText(llvm::StringRef verb) {
  return verb == verb::type || verb == verb::key || verb == verb::chooseFile;
}

static bool takesValue(llvm::StringRef verb) {
  return takesIndex(verb) || takesText(verb) || verb == verb::answer || verb == verb::scroll ||
         verb == verb::drag;
}

std::string SavedTest::placeOf(size_t step) const {
  return file.string() + ":" + std::to_string(places[step].ofStep.line);
}

std::string spellValue(llvm::StringRef property, const std::string &value) {
  YAML::Emitter out;
  out << YAML::DoubleQuoted << value;
  return isBareValue(property, value) ? value : out.c_str();
}

static void writePath(YAML::Emitter &out, const std::string &key, const std::string &path) {
  out << key;
  // yaml-cpp leaves some texts bare that it then reads as others.
  if (!llvm::all_of(path, [](char letter) { return llvm::isPrint(letter) && letter != ' '; }))
    out << YAML::DoubleQuoted;
  out << path;
}

std::string testToYaml(const GuiTest &test, llvm::StringRef comment) {
  YAML::Emitter out;
  std::string remark = comment.str();
  std::ranges::replace_if(remark, [](unsigned char letter) { return letter < ' '; }, ' ');
  out << YAML::Comment(remark) << YAML::BeginMap << "format" << "guimut-test" << "version" << 1
      << "steps" << YAML::BeginSeq;
  for (const GuiEvent &step : test.steps) {
    out << YAML::BeginMap;
    if (step.verb == verb::expectWritten || step.verb == verb::expectOpened)
      out << step.verb << YAML::DoubleQuoted << step.path;
    else
      writePath(out, step.verb, step.path);
    if (!step.label.empty())
      out << "label" << YAML::DoubleQuoted << step.label;
    if (!step.to.empty())
      writePath(out, "to", step.to);
    if (takesText(step.verb) || (step.verb == verb::drag && !step.value.empty()))
      out << "value" << YAML::DoubleQuoted << step.value;
    else if (!step.value.empty())
      out << "value" << step.value;
    for (const auto &[name, value] : step.expected)
      (isBareValue(name, value) ? out << name : out << name << YAML::DoubleQuoted) << value;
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

static FilePlace placeOf(const YAML::Node &node) {
  return {node.Mark().line + 1, node.Mark().column};
}

static ExpectedValue parseExpectedValue(const YAML::Node &key, const YAML::Node &value) {
  const std::string &name = key.Scalar();
  require(name.starts_with(property::dynamicPrefix) ||
              llvm::is_contained(expectableProperties(), name),
          key, "unknown property '" + name + "'" + didYouMean(name, expectableProperties()));
  if (!isFlag(name))
    return {name, value.Scalar()};
  bool flag = false;
  require(YAML::convert<bool>::decode(value, flag), key, "'" + name + "' is true or false");
  return {name, flag ? "true" : "false"};
}

static void checkValue(GuiEvent &step, const YAML::Node &node) {
  constexpr int mostNotches = 1000, longestDrag = 100000;
  const auto isWithin = [](llvm::StringRef text, int limit) {
    int number = 0;
    return llvm::to_integer(text, number, 10) && number >= -limit && number <= limit;
  };
  unsigned index = 0;
  require(!takesIndex(step.verb) || llvm::to_integer(step.value, index, 10), node,
          "the value of '" + step.verb + "' is an item's number, from 0");
  require(step.verb != verb::scroll || isWithin(step.value, mostNotches), node,
          "the value of 'scroll' is a number of notches, down from 1 to 1000 and up from -1");
  // The toolkit knows the names of the keys themselves.
  static const llvm::Regex chords("^(((ctrl|alt|shift|meta|num)\\+)*([^+]+|\\+)(, |$))+$",
                                  llvm::Regex::IgnoreCase);
  require(step.verb != verb::key || chords.match(step.value), node,
          "the value of 'key' is a key after any of Ctrl+, Alt+, Shift+ and Meta+");
  if (step.verb != verb::drag)
    return;
  llvm::erase(step.value, ' ');
  const auto [right, down] = llvm::StringRef(step.value).split(',');
  require(step.value.empty() ? !step.to.empty()
                             : isWithin(right, longestDrag) && isWithin(down, longestDrag),
          node,
          "'drag' needs 'to: PATH', or the pixels to the right and down as in 'value: \"40,0\"'");
}

static void checkSideEffect(GuiEvent &step, const YAML::Node &node) {
  require(node.size() == 1, node, "nothing goes beside '" + step.verb + "'");
  if (step.verb == verb::expectOpened)
    return require(!step.path.empty(), node, "'expect-opened' needs an address");
  if (step.verb == verb::expectWritten)
    return require(!step.path.empty() && !step.path.starts_with("$HOME"), node,
                   "'expect-written' needs a file, such as notes.txt or ~/.config/app.ini");
  bool flag = false;
  require(YAML::convert<bool>::decode(node[step.verb], flag) && flag, node,
          "'expect-copied' can only be true, because the clipboard may hold a secret");
  step.path = remote::copied;
}

static GuiEvent parseStep(const YAML::Node &node, bool &quits, StepPlaces &places) {
  require(node.IsMap(), node, "a step looks like '- click: Window/button'");
  requireDistinctKeys(node);
  const bool expects = node[verb::expect].IsDefined();
  GuiEvent step;
  bool hasValue = false;
  places.ofStep = placeOf(node);
  for (const auto &entry : node) {
    const std::string &key = entry.first.Scalar(), &text = entry.second.Scalar();
    require(
        (entry.second.IsScalar() || isVerbOfSideEffect(key)) &&
            !llvm::StringRef(text).contains('\0'),
        entry.first,
        "'" + key + "' needs a text" +
            (entry.second.IsNull() ? "; write \"\" for none, and put one with a # in quotes" : ""));
    places.ofValues[key] = placeOf(entry.second);
    if (key == "label") {
      step.label = text;
    } else if (llvm::is_contained(verbs(), key)) {
      require(step.verb.empty(), entry.first, "a step does one thing; start the next with '- '");
      step.verb = key;
      step.path = text;
    } else if (expects) {
      step.expected.push_back(parseExpectedValue(entry.first, entry.second));
    } else if (key == "value") {
      step.value = text;
      hasValue = true;
    } else if (key == "to" && node[verb::drag]) {
      step.to = text;
    } else {
      require(key == "then", entry.first,
              "unknown key '" + key + "'" +
                  (llvm::is_contained(expectableProperties(), key)
                       ? "; a property belongs in a step of its own, under 'expect'"
                       : didYouMean(key, verbs())));
      require(text == "quit", entry.first, "'then' can only be 'quit'");
      quits = true;
    }
  }
  require(!step.verb.empty(), node, "the step needs one of: " + llvm::join(verbs(), ", "));
  require(hasValue == takesValue(step.verb) || step.verb == verb::drag, node,
          "'" + step.verb + (hasValue ? "' takes no value" : "' needs a value"));
  checkValue(step, node);
  if (step.isSideEffect())
    checkSideEffect(step, node);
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
  require(root["steps"] && (root["steps"].IsSequence() || root["steps"].IsNull()), root,
          "'steps' must be a list");
  SavedTest saved{file, {}, {}, {}};
  for (const YAML::Node &node : root["steps"]) {
    require(!saved.test.quits, node, "no step can follow 'then: quit'");
    saved.test.steps.push_back(parseStep(node, saved.test.quits, saved.places.emplace_back()));
  }
  return saved;
}

llvm::Expected<SavedTest> parseTest(llvm::StringRef yaml, const fs::path &file) {
  SavedTest saved;
  if (llvm::Error failure = readYaml(
          yaml, file.native(), [&](const YAML::Node &root) { saved = readSavedTest(root, file); }))
    return failure;
  saved.yaml = yaml;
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

std::vector<fs::path> fileFoldersOf(const fs::path &testFile) {
  const fs::path folder = fs::absolute(testFile).parent_path();
  return {folder / chosenFilesFolder, folder, fs::current_path()};
}

} // namespace guimut
