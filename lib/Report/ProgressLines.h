#pragma once

#include "Model/Observer.h"
#include "Model/Score.h"
#include "Report/Estimate.h"

namespace guimut {

/// Decides what to say about the work in hand, and when. It neither prints nor reads a clock: each
/// call is told the time in seconds, and gives the line to print then, or an empty one.
class ProgressLines {
public:
  /// Without a live line, a line is due now and then.
  explicit ProgressLines(bool hasLiveLine) : hasLiveLine(hasLiveLine) {}

  std::string workAdvanced(double now, const WorkState &state);
  void mutantsQueued(double now, size_t count);
  void testingAdvanced(double now, double share);
  std::string mutantJudged(double now, Verdict verdict);
  /// To be called every second or so, whether or not anything is reported.
  std::string tick(double now);

  /// Some other line was printed, which shows just as well that guimut is alive.
  void linePrinted(double now) { lastPrinted = now; }

  /// The work in hand, followed by the newest that goes on inside it. Empty for quick work.
  std::string liveLine(double now) const { return describeAll(now, 0.5); }

private:
  struct OpenWork {
    WorkState state;
    double began;
    Estimate estimate;
  };

  static void advance(OpenWork &work, double now, const WorkState &state);
  std::string describeAll(double now, double leastAge) const;
  std::string describeRound(double now) const;
  bool isTesting() const;
  std::string print(double now, std::string line);

  const bool hasLiveLine;
  /// The oldest is first.
  std::vector<OpenWork> open;
  OpenWork round{{.total = 0}, 0, Estimate(0)};
  Tally judged;
  double lastPrinted = 0;
};

} // namespace guimut
