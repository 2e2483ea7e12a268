#include "Config/Settings.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <set>
#include <sstream>

namespace guimut {
namespace {

constexpr size_t largestFile = 1 << 20;
constexpr int deepestNesting = 8;
constexpr int mostAliases = 64;

[[noreturn]] void refuse(const YAML::Mark &where, const std::string &problem) {
  throw YAML::ParserException(where, problem);
}

/// Sees the file before it is loaded, and stops at the first thing past a limit.
class LimitGuard : public YAML::EventHandler {
  using Mark = YAML::Mark;
  using Style = YAML::EmitterStyle::value;

  void OnDocumentStart(const Mark &) override { ++documents; }
  void OnDocumentEnd() override {}
  void OnNull(const Mark &, YAML::anchor_t) override {}
  void OnScalar(const Mark &, const std::string &, YAML::anchor_t, const std::string &) override {}
  void OnAlias(const Mark &where, YAML::anchor_t) override {
    if (++aliases > mostAliases)
      refuse(where, "more aliases than the limit of " + std::to_string(mostAliases));
  }
  void OnSequenceStart(const Mark &where, const std::string &, YAML::anchor_t, Style) override {
    enter(where);
  }
  void OnMapStart(const Mark &where, const std::string &, YAML::anchor_t, Style) override {
    enter(where);
  }
  void OnSequenceEnd() override { --depth; }
  void OnMapEnd() override { --depth; }

  void enter(const Mark &where) {
    if (documents > 1)
      refuse(where, "a second document starts here; keep all settings in one");
    if (++depth > deepestNesting)
      refuse(where, "nested deeper than the limit of " + std::to_string(deepestNesting));
  }

  int documents = 0;
  int depth = 0;
  int aliases = 0;
};

std::string scalarOf(const YAML::Node &node, const std::string &key) {
  if (!node.IsScalar())
    refuse(node.Mark(), "'" + key + "' takes plain text here");
  return node.Scalar();
}

std::vector<std::string> valuesOf(const YAML::Node &node, const SettingKey &key) {
  std::vector<std::string> values;
  if (node.IsMap() && key.name == std::string("environment"))
    for (const auto &entry : node)
      values.push_back(scalarOf(entry.first, key.name) + "=" + scalarOf(entry.second, key.name));
  else if (node.IsSequence() && key.shape == SettingKey::List)
    for (const YAML::Node &element : node)
      values.push_back(scalarOf(element, key.name));
  else
    values.push_back(scalarOf(node, key.name));
  return values;
}

IgnoreEntry readIgnoreEntry(const YAML::Node &node) {
  IgnoreEntry entry;
  if (node.IsMap())
    for (const auto &field : node) {
      const std::string key = scalarOf(field.first, "ignore");
      if (key != "id" && key != "reason")
        refuse(field.first.Mark(),
               "unknown key '" + key + "' in 'ignore'" + didYouMean(key, {"id", "reason"}));
      (key == "id" ? entry.id : entry.reason) = scalarOf(field.second, key);
    }
  if (entry.id.empty() || entry.reason.empty())
    refuse(node.Mark(), "each entry of 'ignore' needs an 'id' and a 'reason'");
  const auto [acronym, key] = llvm::StringRef(entry.id).split('-');
  if (key.empty())
    refuse(node.Mark(), "'" + entry.id + "' is not a mutant's id, which reads like REW-3f9a1c2e");
  entry.id = acronym.upper() + "-" + key.lower();
  return entry;
}

void readEntry(const YAML::Node &keyNode, const std::string &name, const YAML::Node &value,
               Settings &settings) {
  if (name == "ignore") {
    if (!value.IsSequence() && !value.IsNull())
      refuse(keyNode.Mark(), "'ignore' takes a list of entries with an 'id' and a 'reason'");
    for (const YAML::Node &entry : value)
      settings.ignore.push_back(readIgnoreEntry(entry));
    return;
  }
  std::vector<std::string> known = {"ignore"};
  for (const SettingKey &key : settingKeys()) {
    known.emplace_back(key.name);
    if (name != key.name)
      continue;
    if (value.IsNull())
      return;
    if (llvm::Error problem = key.store(settings, valuesOf(value, key)))
      refuse(value.Mark(), "'" + name + "' " + toString(std::move(problem)));
    return;
  }
  refuse(keyNode.Mark(), "unknown key '" + keyNode.Scalar() + "'" + didYouMean(name, known));
}

Settings readDocument(const YAML::Node &document) {
  Settings settings;
  if (!document.IsMap() && !document.IsNull())
    refuse(document.Mark(), "expected lines of the form 'key: value'");
  std::set<std::string> seen;
  for (const auto &entry : document) {
    std::string name = scalarOf(entry.first, "a key");
    std::ranges::replace(name, '_', '-');
    if (name == "op")
      name = "operators";
    if (!seen.insert(name).second)
      refuse(entry.first.Mark(), "'" + name + "' is set twice");
    readEntry(entry.first, name, entry.second, settings);
  }
  return settings;
}

} // namespace

llvm::Expected<Settings> parseSettings(llvm::StringRef text, llvm::StringRef name) {
  const std::string lines = withUnixLineEnds(text);
  try {
    std::istringstream stream(lines);
    YAML::Parser parser(stream);
    LimitGuard guard;
    // Two documents are enough to refuse, and yaml-cpp finds endless empty ones in some bad input.
    if (parser.HandleNextDocument(guard))
      parser.HandleNextDocument(guard);
    return readDocument(YAML::Load(lines));
  } catch (const YAML::Exception &problem) {
    const std::string hint = problem.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)
                                 ? "; put a value that starts with * in quotes"
                                 : invisibleCause(lines, problem.mark.line);
    return makeError(name + ":" + llvm::Twine(problem.mark.line + 1) + ":" +
                     llvm::Twine(problem.mark.column + 1) + ": " + problem.msg + hint);
  }
}

llvm::Expected<Settings> readSettings(const fs::path &path) {
  std::error_code unreadable;
  if (const uintmax_t size = fs::file_size(path, unreadable); !unreadable && size > largestFile)
    return makeError(path.string() + " is larger than the limit of 1 MiB");
  llvm::Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  return parseSettings(*text, path.string());
}

} // namespace guimut
