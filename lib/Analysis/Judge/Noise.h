#pragma once

#include "Analysis/Judge/Repeats.h"
#include "Analysis/Judge/Words.h"
#include "Model/Property.h"

#include "llvm/ADT/DenseMap.h"

namespace guimut {

/// Tells noise from change in one run of a candidate.
///
/// A difference is noise at a step where the runs of the original disagree, but in a text only if
/// it keeps the words that they share. Where they agree it is real, unless something else in the
/// traces shows that they agree by luck.
class NoiseJudge {
public:
  NoiseJudge(const Baseline &baseline, const Repeats &repeats, const Trace &candidate,
             const TraceDiff &diff);

  /// Differences must be judged in this order, because noise in text explains noise in that
  /// widget's size, which explains noise in the neighbours, and all of these explain pixels.
  std::vector<const Difference *> inTurn() const;

  /// Turns to a difference, which the next calls are about.
  void examine(const Difference &next);
  /// Why it is noise at this step, or nothing if it is real.
  llvm::StringRef excuse(const Span &span, unsigned step);
  /// Whether a span that is real might be a date, a slow clock or a rare flake.
  bool isDoubtful(const Span &span) const;

  /// Why it is noise that only one side has a step with this event, or nothing.
  llvm::StringRef excuseStep(llvm::StringRef event) const;

private:
  struct WindowNoise {
    /// How far noise has resized the window's widgets, across and down, at each step.
    std::vector<double> slack[2];
    llvm::BitVector lostFocus;
    llvm::BitVector gainedFocus;
  };

  llvm::StringRef findExcuse(const Span &span, unsigned step);
  llvm::StringRef excuseByHistory(const Span &span);
  llvm::StringRef excuseGeometry(const Span &span, unsigned step) const;
  llvm::StringRef excusePixels(unsigned step) const;
  bool changesSteadyWords(const Span &span, unsigned step);
  bool changesSteadyDigits(const Span &span);
  bool isOtherStage(const Span &span, const Words &text, unsigned step) const;
  void learnWhatVaries();
  bool isRestless(const Span &span, llvm::StringRef shape);
  bool isMostlyDisputed() const;
  bool takesTurns(const Span &span) const;
  bool activationDiffers(unsigned step) const;
  bool contentResizes(unsigned step) const;
  void measureSlack();
  void addSlack(unsigned step, bool vertical, double distance);
  void noteNoise(const Span &span, unsigned step);
  void markStep(llvm::BitVector &steps, unsigned step) const;

  const Baseline &baseline;
  const Repeats &repeats;
  const Trace &candidate;
  const TraceDiff &diff;

  // What has been taken for noise so far, by path.
  llvm::DenseMap<llvm::StringRef, WindowNoise> windows;
  llvm::DenseMap<llvm::StringRef, llvm::BitVector> noisyContent;
  llvm::DenseMap<llvm::StringRef, llvm::BitVector> noisyLines;
  llvm::DenseMap<llvm::StringRef, llvm::BitVector> noisyLooks;
  bool slackIsMeasured = false;

  struct Subject {
    const Difference *difference = nullptr;
    PropertyKind kind = PropertyKind::Content;
    const Timeline *timeline = nullptr;
    /// What the runs of this test, and those of all tests, say of the property.
    const Disagreement *here = nullptr;
    std::vector<const Disagreement *> anywhere;
    /// Where the runs disagree on whether the widget is there at all.
    llvm::BitVector unsettled;
    /// By shape: whether most such values are in dispute, and whether they count up by one.
    llvm::StringMap<std::pair<bool, bool>> habits;
    /// What of its text the runs disagree on at any step.
    bool knowsWhatVaries = false;
    bool onlyTimesVary = true;
    bool numbersVary = false;
    bool wordsVary = false;
    /// The values of the runs and the candidate that were last found to be worded alike.
    llvm::SmallVector<Value> wordedAlike;
    const Span *lastSpan = nullptr;
    llvm::StringRef lastSpanExcuse;
  } subject;
};

} // namespace guimut
