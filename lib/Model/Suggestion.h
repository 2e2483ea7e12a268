#pragma once

#include <map>
#include <string>
#include <vector>

namespace guimut {

/// What to write so that the tests judge a mutant rightly.
struct Suggestion {
  /// One sentence, which for code ends in a colon. Empty when there is nothing to do.
  std::string advice = {};

  // These are set for code, which has been proven to kill the mutant.

  std::string code = {};
  std::vector<std::string> headers = {};
  /// The same, with macroMark in the place of each macro that checks.
  std::string codeForAnyMacro = {};
  static constexpr const char *macroMark = "\x01";
  /// The test that it was found with, the function that it goes in, and the line that it follows.
  std::string test = {}, function = {}, file = {};
  unsigned line = 0;

  /// Why there is no code, if guimut has looked for some.
  std::string whyLeft = {};
};

/// By the ids of their mutants.
using Suggestions = std::map<std::string, Suggestion>;

} // namespace guimut
