#include "Config/Settings.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

#include <cmath>

namespace guimut {
namespace {

using llvm::Expected;
using llvm::StringRef;
using Values = llvm::ArrayRef<std::string>;

llvm::Error expected(const llvm::Twine &what, StringRef text) {
  return makeError("takes " + what + ", not '" + text + "'");
}

Expected<std::string> asText(StringRef text) { return text.str(); }

Expected<bool> asSwitch(StringRef text) {
  const std::string word = text.lower();
  if (llvm::is_contained({"true", "yes", "on"}, word))
    return true;
  if (llvm::is_contained({"false", "no", "off"}, word))
    return false;
  return expected("true or false", text);
}

template <unsigned Least, unsigned Most = UINT32_MAX> Expected<unsigned> asCount(StringRef text) {
  unsigned count = 0;
  if (!text.getAsInteger(10, count) && count >= Least && count <= Most)
    return count;
  return expected("a whole number from " + llvm::Twine(Least) + " to " + llvm::Twine(Most), text);
}

/// Takes a number off the front of the text.
std::optional<double> consumeNumber(StringRef &text) {
  const StringRef digits = text.take_while([](char c) { return llvm::isDigit(c) || c == '.'; });
  double number = 0;
  if (digits.empty() || digits.getAsDouble(number) || number > 1e12)
    return std::nullopt;
  text = text.drop_front(digits.size()).ltrim();
  return number;
}

Expected<double> asFactor(StringRef text) {
  StringRef rest = text;
  if (std::optional<double> factor = consumeNumber(rest); factor && rest.empty() && *factor >= 1)
    return *factor;
  return expected("a number of at least 1", text);
}

Expected<double> asPercent(StringRef text) {
  StringRef rest = text;
  std::optional<double> percent = consumeNumber(rest);
  if (percent && (rest.empty() || rest == "%") && *percent <= 100)
    return *percent;
  return expected("a percentage from 0 to 100", text);
}

double scaleOf(StringRef unit, const llvm::StringMap<double> &scales) {
  const auto found = scales.find(unit.lower());
  return found == scales.end() ? NAN : found->second;
}

Expected<double> asDuration(StringRef text) {
  double seconds = 0;
  for (StringRef rest = text; std::optional<double> number = consumeNumber(rest);) {
    const StringRef unit = rest.take_while(llvm::isAlpha);
    rest = rest.drop_front(unit.size()).ltrim();
    seconds +=
        *number *
        scaleOf(unit, {{"ms", 0.001}, {"", 1}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}});
    if (rest.empty() && seconds > 0)
      return seconds;
  }
  return expected("a duration such as 90s, 10m or 1h30m", text);
}

Expected<uint64_t> asSize(StringRef text) {
  StringRef unit = text;
  const std::optional<double> number = consumeNumber(unit);
  if (unit.consume_back_insensitive("b") && unit.size() > 1)
    unit.consume_back_insensitive("i");
  const double scale = scaleOf(unit, {{"", 1}, {"k", 1 << 10}, {"m", 1 << 20}, {"g", 1 << 30}});
  if (number && *number * scale < 1e18)
    return static_cast<uint64_t>(*number * scale);
  return expected("a size such as 512K, 20M or 1G", text);
}

Expected<Shard> asShard(StringRef text) {
  Shard shard;
  const auto [index, count] = text.split('/');
  if (index.getAsInteger(10, shard.index) || count.getAsInteger(10, shard.count) ||
      shard.index < 1 || shard.index > shard.count)
    return expected("K/N with K from 1 to N", text);
  return shard;
}

Expected<Oracle> asOracle(StringRef text) {
  if (text.equals_insensitive("tests"))
    return Oracle::Tests;
  if (text.equals_insensitive("state"))
    return Oracle::State;
  return expected("'tests' or 'state'", text);
}

Expected<std::string> asPattern(StringRef text) {
  if (std::string problem; !text.empty() && !llvm::Regex(text).isValid(problem))
    return expected("a regular expression (" + problem + ")", text);
  return text.str();
}

Expected<std::string> asScreen(StringRef text) {
  if (!llvm::Regex("^[1-9][0-9]{1,3}x[1-9][0-9]{1,3}$").match(text))
    return expected("a size such as 1280x1024", text);
  return text.str();
}

using Strings = Settings::Strings;

Expected<Strings> asList(Values values) { return values.vec(); }

/// Names hold no commas or spaces, so one value may list several.
Expected<Strings> asNames(Values values) {
  llvm::SmallVector<StringRef> words;
  for (const std::string &value : values)
    llvm::SplitString(value, words, ", \t\r\n");
  return Strings(words.begin(), words.end());
}

/// A lone value is split into words as a shell would.
Expected<Strings> asCompilerFlags(Values values) {
  return values.size() == 1 ? shellWords(values.front()) : values.vec();
}

Expected<Strings> asVariables(Values values) {
  for (const std::string &value : values)
    if (value.starts_with("=") || value.find('=') == std::string::npos)
      return expected("NAME=VALUE", value);
  return values.vec();
}

template <class Type> constexpr SettingKey::Shape shapeOf = SettingKey::Single;
template <> constexpr SettingKey::Shape shapeOf<bool> = SettingKey::Switch;
template <> constexpr SettingKey::Shape shapeOf<std::optional<bool>> = SettingKey::Switch;
template <> constexpr SettingKey::Shape shapeOf<Strings> = SettingKey::List;

/// A list takes all of the values, and any other setting takes the last.
template <class Type, Type Settings::*Field, auto Parse>
llvm::Error store(Settings &settings, Values values) {
  if constexpr (shapeOf<Type> == SettingKey::List)
    return Parse(values).moveInto(settings.*Field);
  else
    return Parse(values.back()).moveInto(settings.*Field);
}

// The headings of the help.
constexpr const char *scanning = "Scanning", *building = "Building", *testing = "Testing",
                     *exploring = "Exploring", *sandbox = "Sandbox", *judging = "Judging",
                     *choosing = "Choosing mutants", *limits = "Limits";

constexpr SettingKey keys[] = {
#define GUIMUT_SETTING(Type, field, initial, key, parser, properties, ...)                         \
  {key, shapeOf<Type>, store<Type, &Settings::field, parser>, {__VA_ARGS__}},
#include "Config/Settings.def"
};

} // namespace

llvm::ArrayRef<SettingKey> settingKeys() { return keys; }

const SettingKey &settingKey(StringRef name) {
  return *llvm::find_if(keys, [&](const SettingKey &key) { return key.name == name; });
}

llvm::Error storeFlag(Settings &settings, StringRef name, Values values) {
  if (llvm::Error problem = settingKey(name).store(settings, values))
    return makeError("--" + name + " " + toString(std::move(problem)));
  return llvm::Error::success();
}

} // namespace guimut
