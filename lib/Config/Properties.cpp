#include "Config/Properties.h"

#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {
namespace {

template <class Value> std::string spelt(const Value &value) { return llvm::formatv("{0}", value); }
std::string spelt(const Settings::Strings &values) { return llvm::join(values, "\n"); }
std::string spelt(Oracle oracle) { return oracle == Oracle::State ? "state" : "tests"; }
std::string spelt(Shard shard) { return llvm::formatv("{0}/{1}", shard.index, shard.count); }
template <class Value> std::string spelt(const std::optional<Value> &value) {
  return spelt(value.value_or(Value()));
}

} // namespace

std::string settingsText(const Settings &settings, SettingProperty property,
                         llvm::StringRef separator) {
  std::vector<std::string> values;
  auto add = [&](unsigned properties, const auto &field) {
    if (properties & property)
      values.push_back(spelt(field));
  };
#define GUIMUT_SETTING(Type, field, initial, key, parser, properties, ...)                         \
  add(properties, settings.field);
#include "Config/Settings.def"
  return llvm::join(values, separator);
}

std::vector<std::string> compilerFlagWords(const Settings &settings) {
  std::vector<std::string> words;
  visitSettings<HoldsCompilerFlags>(settings,
                                    [&]<class Field>(llvm::StringRef, const Field &field) {
                                      if constexpr (std::is_same_v<Field, std::string>)
                                        llvm::append_range(words, shellWords(field));
                                      else
                                        llvm::append_range(words, field);
                                    });
  return words;
}

llvm::json::Value toJSON(Oracle oracle) { return spelt(oracle); }

bool fromJSON(const llvm::json::Value &value, Oracle &oracle, llvm::json::Path) {
  oracle = value.getAsString() == "state" ? Oracle::State : Oracle::Tests;
  return true;
}

} // namespace guimut
