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

template <auto Member, auto Parse = asText> llvm::Error one(Settings &settings, Values values) {
  auto value = Parse(values.back());
  if (!value)
    return value.takeError();
  settings.*Member = std::move(*value);
  return llvm::Error::success();
}

template <auto Member> llvm::Error list(Settings &settings, Values values) {
  settings.*Member = values.vec();
  return llvm::Error::success();
}

/// Names hold no commas or spaces, so one value may list several.
template <auto Member> llvm::Error names(Settings &settings, Values values) {
  llvm::SmallVector<StringRef> words;
  for (const std::string &value : values)
    llvm::SplitString(value, words, ", \t\r\n");
  settings.*Member = {words.begin(), words.end()};
  return llvm::Error::success();
}

/// A lone value is split into words as a shell would.
llvm::Error compilerFlags(Settings &settings, Values values) {
  if (values.size() != 1)
    return list<&Settings::flags>(settings, values);
  settings.flags = shellWords(values.front());
  return llvm::Error::success();
}

llvm::Error variables(Settings &settings, Values values) {
  for (const std::string &value : values)
    if (value.starts_with("=") || value.find('=') == std::string::npos)
      return expected("NAME=VALUE", value);
  return list<&Settings::environment>(settings, values);
}

using S = Settings;
using enum SettingKey::Shape;

const SettingKey keys[] = {
    {"paths", List, "", nullptr, "", list<&S::paths>},
    {"operators", List, "", nullptr, "", names<&S::operators>},
    {"build-dir", Single, "", nullptr, "", one<&S::buildFolder>},
    {"flags", List, "", nullptr, "", compilerFlags},
    {"jobs", Single, "", nullptr, "", one<&S::jobs, asCount<1, 1024>>},
    {"output", Single, "", nullptr, "", one<&S::output>},
    {"exclude", List, "", nullptr, "", list<&S::exclude>},
    {"detect", List, "", nullptr, "", names<&S::detect>},
    {"tolerate", List, "", nullptr, "", names<&S::tolerate>},

    {"build", Single, "CMD", "Building", "Shell command that builds the copy (default: CMake)",
     one<&S::build>},
    {"cmake-options", List, "ARG", "Building", "Argument for configuring, after your cache's",
     list<&S::cmakeOptions>},
    {"targets", List, "LIST", "Building", "CMake targets to build (default: all)",
     names<&S::targets>},
    {"rebuild-each", Switch, "", "Building", "One build per mutant and the whole suite",
     one<&S::rebuildEach, asSwitch>},

    {"test", Single, "CMD", "Testing", "Shell command that tests the copy (default: CTest)",
     one<&S::test>},
    {"include-tests", Single, "REGEX", "Testing", "Use only the CTest tests whose names match",
     one<&S::includeTests, asPattern>},
    {"exclude-tests", Single, "REGEX", "Testing", "Leave out the tests and cases whose names match",
     one<&S::excludeTests, asPattern>},
    {"junit", Single, "FILE", "Testing", "JUnit file that --test writes, which then decides",
     one<&S::junit>},
    {"failure-pattern", Single, "REGEX", "Testing", "A line of output that means failure",
     one<&S::failurePattern, asPattern>},
    {"environment", List, "NAME=VALUE", "Testing", "Variable for the tests", variables},
    {"window-manager", Single, "CMD", "Testing", "Window manager for each display (default: none)",
     one<&S::windowManager>},
    {"screen", Single, "WxH", "Testing", "Size of each display (default: 1280x1024)",
     one<&S::screen, asScreen>},
    {"whole-programs", Switch, "", "Testing", "Do not split test programs into their cases",
     one<&S::wholePrograms, asSwitch>},

    {"explore", Single, "APP", "Exploring", "Test with sequences generated from this program's GUI",
     one<&S::explore>},
    {"suite", Single, "DIR", "Exploring", "Replay these saved tests on that program instead",
     one<&S::suite>},
    {"length", Single, "K", "Exploring", "Cover every path of K events (default: 2)",
     one<&S::pathLength, asCount<1, 4>>},
    {"explore-budget", Single, "TIME", "Exploring", "Stop exploring after this long (default: 2m)",
     one<&S::exploreBudget, asDuration>},
    {"deny", List, "WORDS", "Exploring", "Never press what has these words in its path or text",
     list<&S::deny>},

    {"allow-write", List, "DIR", "Sandbox", "Let builds and tests write to this folder too",
     list<&S::allowWrite>},
    {"allow-network", Switch, "", "Sandbox", "Let the program of --explore reach the network",
     one<&S::allowNetwork, asSwitch>},
    {"no-sandbox", Switch, "", "Sandbox", "Accept the risk of running with no sandbox",
     one<&S::noSandbox, asSwitch>},

    {"oracle", Single, "tests|state", "Judging", "With 'state', a real difference in the GUI kills",
     one<&S::oracle, asOracle>},
    {"baseline-runs", Single, "N", "Judging", "Runs of each test on the original (default: 3)",
     one<&S::baselineRuns, asCount<2, 100>>},
    {"bundle", Switch, "", "Judging", "Try many mutants in one run; one may mask another",
     one<&S::bundle, asSwitch>},
    {"no-state", Switch, "", "Judging", "Do not capture the state of the GUI",
     one<&S::noState, asSwitch>},
    {"no-pictures", Switch, "", "Judging", "Take no screenshots for the report",
     one<&S::noPictures, asSwitch>},
    {"min-score", Single, "PERCENT", "Judging", "Exit 1 if the score is lower",
     one<&S::minScore, asPercent>},

    {"only", List, "ID", "Choosing mutants", "Run only these mutants", names<&S::only>},
    {"since", Single, "GIT_REF", "Choosing mutants", "Only sites on lines changed since then",
     one<&S::since>},
    {"sample", Single, "N", "Choosing mutants", "A sample, spread over operators and files",
     one<&S::sample, asCount<1>>},
    {"seed", Single, "S", "Choosing mutants", "Seed of the sample and the walks (default: 1)",
     one<&S::seed, asCount<0>>},
    {"budget", Single, "TIME", "Choosing mutants", "Start no mutant after this long, as in 10m",
     one<&S::budget, asDuration>},
    {"shard", Single, "K/N", "Choosing mutants", "The Kth of N parts; see guimut merge",
     one<&S::shard, asShard>},
    {"fresh", Switch, "", "Choosing mutants", "Forget the saved build, baseline and results",
     one<&S::fresh, asSwitch>},

    {"timeout-floor", Single, "TIME", "Limits", "Time that every test gets (default: 30s)",
     one<&S::timeoutFloor, asDuration>},
    {"timeout-factor", Single, "X", "Limits", "Plus this many times its baseline (default: 5)",
     one<&S::timeoutFactor, asFactor>},
    {"baseline-timeout", Single, "TIME", "Limits", "For a test on the original (default: 15m)",
     one<&S::baselineTimeout, asDuration>},
    {"max-log-size", Single, "SIZE", "Limits", "Output kept of one command (default: 256K)",
     one<&S::maxLogSize, asSize>},
    {"max-trace-size", Single, "SIZE", "Limits", "Traces read of one test run (default: 256M)",
     one<&S::maxTraceSize, asSize>},
    {"max-kept-size", Single, "SIZE", "Limits", "Mutants' traces and pictures kept (default: 1G)",
     one<&S::maxKeptSize, asSize>},
};

} // namespace

llvm::ArrayRef<SettingKey> settingKeys() { return keys; }

llvm::Error storeFlag(Settings &settings, StringRef name, Values values) {
  const SettingKey *key =
      llvm::find_if(settingKeys(), [&](const SettingKey &each) { return each.name == name; });
  if (llvm::Error problem = key->store(settings, values))
    return makeError("--" + name + " " + toString(std::move(problem)));
  return llvm::Error::success();
}

} // namespace guimut
