#pragma once

#include "Protocol/Inspection.h"

#include <functional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace guimut::probe {

using inspection::Aspect;
using inspection::SubjectForm;
using inspection::TraitForm;

// Protocol/Inspection.h says what the members of these two mean.

struct Subject {
  int scope = -1, handle = -1;
  SubjectForm form = SubjectForm::One;
  std::string code = {}, text = {}, type = {}, header = {};
  std::string scopeType = {};
  bool isLabel = false;
  int penalty = 0;
  std::string caption = {};
};

struct Trait {
  TraitForm form = TraitForm::Value;
  Aspect aspect = Aspect::Function;
  std::string_view code = {}, type = {}, words = {};
  std::string header = {};
  std::string_view loop = {};
  int penalty = 0;
  std::string text = {};
  /// It may have any value when the test starts, so nothing follows from its change.
  bool outlivesTest = false;
};

/// Writes the file of an inspection, with only what has changed from one pass to the next.
class Answers {
public:
  Answers();

  /// Each gives the same number for the same thing.
  int subject(const Subject &subject);
  int trait(const Trait &trait);

  void add(int subject, int trait, std::string json);
  /// An action that can be performed now. Its answer is whether anything may listen to it.
  void offer(int subject, int trait, bool isHeard, std::function<void()> action);
  void notePassword(const std::string &text);

  /// From now on, each text also answers whether it differs from what it was in the last pass.
  void compareTextsFromHere() { compared = last; }
  void endPass(int place, inspection::Phase phase);
  /// The action with these keys that the last pass offered, or an empty one.
  std::function<void()> findAction(uint64_t subjectKey, uint64_t traitKey) const;

private:
  using Question = uint64_t;
  static Question questionOf(int subject, int trait) {
    return static_cast<Question>(subject) << 32 | static_cast<unsigned>(trait);
  }

  int file;
  std::string pending;
  std::unordered_map<uint64_t, int> subjects, traits;
  std::vector<uint64_t> subjectKeys;
  std::unordered_map<Question, std::string> last, current, compared;
  /// For each trait that may be a text, that of its change.
  std::unordered_map<int, int> changeTraits;
  std::unordered_map<Question, std::function<void()>> lastActions, actions;
  std::unordered_set<std::string> passwords;
};

inline std::string answerOf(bool flag) { return flag ? "true" : "false"; }
inline std::string answerOf(int number) { return std::to_string(number); }
inline std::string answerOf(long number) { return std::to_string(number); }
inline std::string answerOf(long long number) { return std::to_string(number); }
inline std::string answerOf(unsigned long number) { return std::to_string(number); }
inline std::string answerOf(unsigned number) { return std::to_string(number); }
std::string answerOf(const std::string &text);

} // namespace guimut::probe
