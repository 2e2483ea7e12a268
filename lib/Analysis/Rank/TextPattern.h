#pragma once

#include "Analysis/Rank/Words.h"

namespace guimut {

/// What the runs of the original have in common where they disagree on a text: "Saved at", and
/// then some time. Words on which they may agree by chance are left out.
class TextPattern {
public:
  explicit TextPattern(llvm::ArrayRef<Value> ofEachRun);

  /// Whether one more run of the original might show this.
  bool admits(const Words &text) const;

  /// Takes any number where the runs show the same one.
  void freeNumbers();

  /// Whether it is a bare clock or tells of progress, so that a run may be caught at another stage.
  bool isRunning() const;

private:
  struct Slot {
    enum Takes { Same, AnyNumber, AnyCode, Anything };
    Takes takes;
    Word word;
  };

  void compareInPlace();
  void compareEnds();
  void widenGaps();
  void dropChanceMatches();
  bool matches(const Words &text) const;
  bool rearranges(const Words &text) const;

  llvm::SmallVector<Words, 3> runs;
  std::vector<Slot> slots;
  /// How many words one run has in the gaps that take anything.
  size_t randomWords = 0;
  bool counts = false;
};

} // namespace guimut
