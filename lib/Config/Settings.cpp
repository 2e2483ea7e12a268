#include "Config/Settings.h"

#include "Support/Error.h"
#include "Support/Text.h"
#include "Support/Yaml.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

namespace guimut {
namespace {

constexpr size_t largestFile = 1 << 20;

std::string scalarOf(const YAML::Node &node, const std::string &key) {
  if (!node.IsScalar())
    refuse(node.Mark(), "'" + key + "' takes plain text here");
  return node.Scalar();
}

std::vector<std::string> valuesOf(const YAML::Node &node, const SettingKey &key) {
  std::vector<std::string> values;
  const bool takesSeveral = key.name == std::string("values");
  if (takesSeveral && !node.IsMap())
    refuse(node.Mark(), "'values' takes lines of the form 'field: text'");
  if (node.IsMap() && (takesSeveral || key.name == std::string("environment")))
    for (const auto &entry : node) {
      const std::string name = scalarOf(entry.first, key.name) + "=";
      if (takesSeveral && entry.second.IsSequence())
        for (const YAML::Node &element : entry.second)
          values.push_back(name + scalarOf(element, key.name));
      else
        values.push_back(name + scalarOf(entry.second, key.name));
    }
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
  Settings settings;
  if (llvm::Error failure = readYaml(
          text, name, [&](const YAML::Node &document) { settings = readDocument(document); }))
    return failure;
  return settings;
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
