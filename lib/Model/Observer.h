#pragma once

#include "Model/Results.h"

namespace guimut {

/// How far a piece of work is.
struct WorkState {
  /// Such as "Scanning". It tells the work from any other that goes on meanwhile.
  std::string name{};
  /// What is counted, such as "files".
  std::string items{};
  size_t done = 0;
  /// May grow.
  std::optional<size_t> total{};
  /// From 0 to 1, for items so unequal that their count says little about the time that is left.
  std::optional<double> share{};
  bool hasEnded = false;
};

/// Is told how a scan or a campaign is going, since libraries never print. Any thread may call it.
class Observer {
public:
  virtual ~Observer() = default;

  /// A new stage of the work has begun.
  virtual void stage(const std::string &text) = 0;
  /// Something was assumed or left out.
  virtual void note(const std::string &text) = 0;
  virtual void warn(const std::string &text) = 0;
  /// The work goes on, but will end with a failing exit code. `advice` may be empty.
  virtual void error(const std::string &text, const std::string &advice) = 0;

  /// Cheap enough to call for each item. `Work` makes these calls, and never forgets the last.
  virtual void workAdvanced(const WorkState &state) = 0;

  /// A round of testing begins.
  virtual void mutantsQueued(size_t count) = 0;
  /// That share of the round's work is done. From the first call on, it stands in for the count of
  /// verdicts as the measure of time. At 1 the round is over, even if verdicts are missing.
  virtual void testingAdvanced(double share) = 0;
  virtual void mutantJudged(Verdict verdict) = 0;
};

} // namespace guimut
