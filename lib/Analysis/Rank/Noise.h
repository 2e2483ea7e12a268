#pragma once

#include "Analysis/Rank/Repeats.h"
#include "Analysis/Rank/Words.h"
#include "Model/Property.h"

#include "llvm/ADT/DenseMap.h"

namespace guimut {

/// Tells noise from change in one run of a candidate.
///
/// A difference is noise at a step where the runs of the original disagree, but in a text only if
/// it keeps the words that they share. Where they agree it is real, unless something else in the
/// traces shows that they agree by chance.
class NoiseClassifier {
public:
  NoiseClassifier(const Baseline &baseline, const Repeats &repeats, const Trace &candidate,
                  const TraceDiff &diff);

  /// Differences must be classified in this order, because noise in text explains noise in that
  /// widget's size, which explains noise in the neighbours, and all of these explain pixels.
  std::vector<const Difference *> inOrder() const;

  /// Selects the difference that the next calls are about.
  void select(const Difference &next);
  /// Why it is noise at this step, or nothing if it is real.
  llvm::StringRef classify(const Span &span, unsigned step);
  /// Whether a span that is real might be a date, a slow clock or a rare flake.
  bool isDoubtful(const Span &span) const;

  /// Why it is noise that only one side has a step with this event, or nothing.
  llvm::StringRef classifyStep(llvm::StringRef event) const;

private:
  struct WindowNoise {
    /// How far noise has resized the window's widgets, across and down, at each step.
    std::vector<double> slack[2];
    llvm::BitVector lostFocus;
    llvm::BitVector gainedFocus;
  };

  llvm::StringRef findReason(const Span &span, unsigned step);
  llvm::StringRef reasonFromHistory(const Span &span);
  llvm::StringRef reasonForGeometry(const Span &span, unsigned step) const;
  llvm::StringRef reasonForPixels(unsigned step) const;
  bool changesSteadyWords(const Span &span, unsigned step);
  bool changesSteadyDigits(const Span &span);
  bool isOtherStage(const Span &span, const Words &text, unsigned step) const;
  const TextVariation &whatVaries();
  bool isUnstable(const Span &span, llvm::StringRef shape);
  bool isMostlyDisputed() const;
  bool alternates(const Span &span) const;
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
  llvm::DenseMap<llvm::StringRef, llvm::BitVector> noisyPixels;
  bool slackIsMeasured = false;

  struct Selection {
    const Difference *difference = nullptr;
    PropertyKind kind = PropertyKind::Content;
    const Timeline *timeline = nullptr;
    /// What the runs of this test, and those of all tests, say of the property.
    const Disagreement *here = nullptr;
    std::vector<const Disagreement *> anywhere;
    /// Where the runs disagree on whether the widget is there at all.
    llvm::BitVector mayBeAbsent;
    /// By shape: whether most such values are in dispute, and whether they count up by one.
    llvm::StringMap<std::pair<bool, bool>> traitsByShape;
    /// Worked out when it is first needed.
    std::optional<TextVariation> inText;
    /// The values of the runs and the candidate that were last found to be worded alike.
    llvm::SmallVector<Value> lastAdmitted;
    const Span *lastSpan = nullptr;
    llvm::StringRef lastSpanReason;
  } selected;
};

} // namespace guimut
