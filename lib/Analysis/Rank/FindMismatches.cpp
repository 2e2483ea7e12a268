#include "Analysis/Rank/FindMismatches.h"

#include "Analysis/Pair/StepPairing.h"
#include "Analysis/Rank/Noise.h"
#include "Model/Property.h"
#include "Protocol/Verbs.h"
#include "Support/Error.h"

namespace guimut {
namespace {

class MismatchFinder {
public:
  MismatchFinder(const Baseline &baseline, const Repeats &repeats, const Trace &candidate,
                 const TraceDiff &diff, const AnalysisOptions &options)
      : repeats(repeats), reference(repeats.reference()), candidate(candidate), diff(diff),
        options(options), noise(baseline, repeats, candidate, diff),
        knowsNoise(options.model == AnalysisOptions::Model::Default && repeats.runs.size() > 1) {
    // A check or the last snapshot has no widget of its own, and looks where the event before did.
    for (const TraceStep &step : reference.steps)
      targets.push_back(step.target.empty() && !targets.empty() ? targets.back()
                                                                : llvm::StringRef(step.target));
  }

  llvm::Expected<std::vector<RawMismatch>> find();

private:
  bool isCompared(const Difference &difference, unsigned step) const;
  bool isShownWidget(const Difference &difference, const Span &span, unsigned step) const;
  void addDifference(const Difference &difference);
  void addUnpairedStep(const Trace &owner, unsigned index, unsigned position, bool trailing);

  const Repeats &repeats;
  const Trace &reference;
  const Trace &candidate;
  const TraceDiff &diff;
  const AnalysisOptions &options;
  NoiseClassifier noise;
  const bool knowsNoise;
  const unsigned lastStep = lastStepWithWidgets(reference);
  std::vector<llvm::StringRef> targets;
  std::vector<RawMismatch> mismatches;
};

bool MismatchFinder::isCompared(const Difference &difference, unsigned step) const {
  if (options.steps == AnalysisOptions::Steps::Last &&
      (step != lastStep || difference.betweenSteps))
    return false;
  if (diff.partnerSteps[step] == unpaired && !difference.betweenSteps)
    return false;
  if (options.scope == AnalysisOptions::Scope::Widget)
    return difference.path == targets[step];
  return options.scope == AnalysisOptions::Scope::All || targets[step].empty() ||
         windowPath(difference.path) == windowPath(targets[step]);
}

/// Whether a widget that is missing, extra or replaced is a visible one.
bool MismatchFinder::isShownWidget(const Difference &difference, const Span &span,
                                   unsigned step) const {
  if (kindOfProperty(difference.property) > PropertyKind::Class)
    return false;
  const bool isExtra = span.expected.text() == "false";
  const TraceWidget *widget = (isExtra ? candidate : reference).find(difference.path);
  const unsigned ownStep = isExtra ? diff.partnerSteps[step] : step;
  return widget && ownStep != unpaired && widget->at(property::visible, ownStep).text() == "true";
}

void MismatchFinder::addDifference(const Difference &difference) {
  if (knowsNoise)
    noise.select(difference);
  std::optional<RawMismatch> found;
  for (const Span &span : difference.spans)
    for (unsigned step = span.first; step <= span.last; ++step) {
      // Noise out of scope still explains what is in it.
      const llvm::StringRef reason = knowsNoise ? noise.classify(span, step) : "";
      if (!isCompared(difference, step) || (found && !reason.empty()))
        continue;
      found = {.path = difference.path,
               .widgetClass = difference.widgetClass,
               .property = difference.property,
               .kind = kindOfProperty(difference.property),
               .expected = span.expected.text(),
               .actual = span.actual.text(),
               .trace = &reference,
               .step = &reference.steps[step],
               .position = step,
               .repeatEntropy = repeats.entropyAt(difference.path, difference.property, step),
               .noise = reason,
               .doubtful = knowsNoise && reason.empty() && noise.isDoubtful(span),
               .shown = isShownWidget(difference, span, step)};
      if (found->isReal())
        return mismatches.push_back(*found);
    }
  if (found)
    mismatches.push_back(*found);
}

void MismatchFinder::addUnpairedStep(const Trace &owner, unsigned index, unsigned position,
                                     bool trailing) {
  const TraceStep &step = owner.steps[index];
  // How often a test looks is a matter of timing, unless it then stops looking.
  if (step.event == verb::check && !trailing)
    return;
  const bool missing = &owner == &reference;
  const TraceWidget *target = owner.find(step.target);
  mismatches.push_back(
      {.path = step.target,
       .widgetClass = target ? target->className(index) : "",
       .property = property::step,
       .kind = PropertyKind::Step,
       .expected = missing ? "true" : "false",
       .actual = missing ? "false" : "true",
       .trace = &reference,
       .step = &step,
       .position = position,
       .noise = knowsNoise && (!missing || repeats.optionalSteps[index] || !trailing)
                    ? noise.classifyStep(step.event)
                    : "",
       .doubtful = knowsNoise});
}

void markAfterDivergence(std::vector<RawMismatch> &mismatches) {
  unsigned divergence = UINT_MAX;
  for (const RawMismatch &mismatch : mismatches)
    if (mismatch.kind == PropertyKind::Step && mismatch.isReal())
      divergence = std::min(divergence, mismatch.position);
  for (RawMismatch &mismatch : mismatches)
    mismatch.afterDivergence =
        mismatch.kind != PropertyKind::Step && mismatch.position > divergence;
}

llvm::Expected<std::vector<RawMismatch>> MismatchFinder::find() {
  if (options.scope == AnalysisOptions::Scope::Widget && targets.back().empty())
    return makeError(reference.file.string() +
                     ": no event names a widget, so --scope=widget leaves nothing to compare");
  for (const Difference *difference : noise.inOrder())
    addDifference(*difference);
  if (options.steps == AnalysisOptions::Steps::Last)
    return std::move(mismatches);

  const auto isPaired = [](unsigned partner) { return partner != unpaired; };
  const size_t pairedUntil =
      llvm::find_if(llvm::reverse(diff.partnerSteps), isPaired).base() - diff.partnerSteps.begin();
  unsigned nextOther = 0;
  for (const auto [position, partner] : llvm::enumerate(diff.partnerSteps)) {
    if (partner == unpaired) {
      addUnpairedStep(reference, position, position, position >= pairedUntil);
      continue;
    }
    for (; nextOther < partner; ++nextOther)
      addUnpairedStep(candidate, nextOther, position, /*trailing=*/false);
    ++nextOther;
  }
  for (; nextOther < candidate.steps.size(); ++nextOther)
    addUnpairedStep(candidate, nextOther, reference.steps.size(), /*trailing=*/true);
  markAfterDivergence(mismatches);
  return std::move(mismatches);
}

} // namespace

llvm::Expected<std::vector<RawMismatch>>
findMismatches(const Baseline &baseline, const Repeats &repeats, const Trace &candidate,
               const TraceDiff &diff, const AnalysisOptions &options) {
  return MismatchFinder(baseline, repeats, candidate, diff, options).find();
}

} // namespace guimut
