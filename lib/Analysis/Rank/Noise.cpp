#include "Analysis/Rank/Noise.h"

#include "Analysis/Pair/Names.h"
#include "Analysis/Pair/StepPairing.h"
#include "Analysis/Rank/Pool.h"
#include "Analysis/Rank/TextPattern.h"
#include "Analysis/Rank/Timing.h"
#include "Model/Property.h"

#include <cmath>

namespace guimut {

static bool hasStep(const llvm::BitVector &steps, unsigned step) {
  return step < steps.size() && steps[step];
}

static bool hasStep(const llvm::DenseMap<llvm::StringRef, llvm::BitVector> &byPath,
                    llvm::StringRef path, unsigned step) {
  const auto found = byPath.find(path);
  return found != byPath.end() && hasStep(found->second, step);
}

static bool isVertical(llvm::StringRef property) {
  return property == property::y || property == property::height;
}

static bool showsTimes(const Disagreement *disagreement) {
  return llvm::any_of(disagreement->shapes.keys(), looksLikeTime);
}

static double distanceOf(const Span &span) {
  return std::abs(span.expected.number() - span.actual.number());
}

NoiseClassifier::NoiseClassifier(const Baseline &baseline, const Repeats &repeats,
                                 const Trace &candidate, const TraceDiff &diff)
    : baseline(baseline), repeats(repeats), candidate(candidate), diff(diff) {
  for (const Difference &difference : diff.differences) {
    if (difference.property != property::focus)
      continue;
    WindowNoise &window = windows[windowPath(difference.path)];
    for (const Span &span : difference.spans) {
      llvm::BitVector &steps = span.actual.isTrue() ? window.gainedFocus : window.lostFocus;
      steps.resize(diff.partnerSteps.size());
      steps.set(span.first, span.last + 1);
    }
  }
}

std::vector<const Difference *> NoiseClassifier::inOrder() const {
  std::vector<const Difference *> groups[4];
  for (const Difference &difference : diff.differences) {
    const PropertyKind kind = kindOfProperty(difference.property);
    groups[kind == PropertyKind::Pixels ? 3
           : isGeometry(kind)           ? 2
                                        : kind > PropertyKind::Content]
        .push_back(&difference);
  }
  for (const auto &later : llvm::drop_begin(groups))
    llvm::append_range(groups[0], later);
  return std::move(groups[0]);
}

void NoiseClassifier::addSlack(unsigned step, bool vertical, double distance) {
  std::vector<double> &slack = windows[windowPath(selected.difference->path)].slack[vertical];
  slack.resize(diff.partnerSteps.size());
  slack[step] += distance;
}

/// Noise pushes widgets about as far as it resizes one: by its content, or as an animation does.
void NoiseClassifier::measureSlack() {
  for (const Difference &difference : diff.differences) {
    if (kindOfProperty(difference.property) != PropertyKind::Size ||
        !(noisyContent.contains(difference.path) ||
          repeats.find(difference.path, difference.property)))
      continue;
    select(difference);
    for (const Span &span : difference.spans)
      for (unsigned step = span.first; step <= span.last; ++step)
        if (contentResizes(step) || (selected.here && selected.here->steps[step]))
          addSlack(step, isVertical(difference.property), distanceOf(span));
  }
}

void NoiseClassifier::select(const Difference &next) {
  if (isGeometry(kindOfProperty(next.property)) && !std::exchange(slackIsMeasured, true))
    measureSlack();
  selected = {};
  selected.difference = &next;
  selected.kind = kindOfProperty(next.property);
  selected.timeline = referenceTimeline(repeats.reference(), next);
  selected.here = repeats.find(next.path, next.property);
  for (const auto &[test, processes] : baseline.byTest())
    for (const auto &[process, others] : processes)
      if (const Disagreement *disagreement = others->find(next.path, next.property))
        selected.anywhere.push_back(disagreement);
  if (const Disagreement *pooled = baseline.pool().find(next.path, next.property))
    selected.anywhere.push_back(pooled);
  if (selected.kind == PropertyKind::Existence) {
    for (llvm::StringRef path = next.path; !path.empty(); path = parentPath(path))
      if (const llvm::BitVector *steps = repeats.findVaryingCount(path))
        selected.mayBeAbsent |= *steps;
  } else if (const Disagreement *existence = repeats.find(next.path, property::exists)) {
    selected.mayBeAbsent = existence->steps;
  }
}

/// Most of the values of this shape are in dispute, or a counter is one tick off.
bool NoiseClassifier::isUnstable(const Span &span, llvm::StringRef shape) {
  if (!selected.here || !selected.timeline)
    return false;
  const auto [entry, isNew] = selected.traitsByShape.try_emplace(shape);
  auto &[mostlyDisputed, counts] = entry->second;
  if (isNew) {
    int disputedOverSettled = 0;
    unsigned end = diff.partnerSteps.size();
    for (const Timeline::Change &change : llvm::reverse(selected.timeline->changes)) {
      if (change.value && shapeOf(change.value.text()) == shape)
        disputedOverSettled += selected.here->steps.find_first_in(change.step, end) >= 0 ? 1 : -1;
      end = change.step;
    }
    // One value that is disputed at one step of many is a slow update, not an unstable property.
    mostlyDisputed = disputedOverSettled > (isMostlyDisputed() ? 0 : 1);
    counts = countsUp(*selected.timeline, shape);
  }
  return mostlyDisputed || (counts && isOneTickApart(span));
}

bool NoiseClassifier::isMostlyDisputed() const {
  return selected.here && 2 * selected.here->steps.count() > selected.here->steps.size();
}

/// The runs go back and forth between these two values at most steps, as a blinking widget does.
bool NoiseClassifier::alternates(const Span &span) const {
  auto disputes = [&](Value expected, Value actual) {
    return llvm::any_of(selected.here->differences, [&](const Difference *difference) {
      return llvm::any_of(llvm::ArrayRef(difference->spans).take_front(16), [&](const Span &seen) {
        return seen.expected == expected && seen.actual == actual;
      });
    });
  };
  return isMostlyDisputed() && disputes(span.expected, span.actual) &&
         disputes(span.actual, span.expected);
}

const TextVariation &NoiseClassifier::whatVaries() {
  if (!selected.inText) {
    selected.inText.emplace();
    for (const Disagreement *disagreement : selected.anywhere)
      selected.inText->add(*disagreement);
  }
  return *selected.inText;
}

/// A clock does not make a count beside it noise.
bool NoiseClassifier::changesSteadyDigits(const Span &span) {
  if (differInTimes(wordsOf(span.expected), wordsOf(span.actual)))
    return false;
  return whatVaries().onlyTimes;
}

/// The text is worded as the reference's next one, or as the one before and then catches up.
bool NoiseClassifier::isOtherStage(const Span &span, const Words &text, unsigned step) const {
  if (!selected.timeline)
    return false;
  const Words now = wordsOf(span.expected);
  const auto leadsToText = [&](const auto &changes) {
    for (const Timeline::Change &change : changes)
      if (const Words then = wordsOf(change.value); !differInDigits(then, now))
        return differInDigits(then, text);
    return false;
  };
  const llvm::ArrayRef<Timeline::Change> changes = selected.timeline->changes;
  const size_t past = selected.timeline->changesUntil(step);
  // Further off it would not be a matter of timing, and the search would be slow.
  constexpr size_t farthest = 32;
  return leadsToText(changes.drop_front(past).take_front(farthest)) ||
         (!span.toTheEnd &&
          leadsToText(llvm::reverse(changes.take_front(past).take_back(farthest))));
}

/// The runs disagree on a text here, but the candidate differs in a part on which they agree.
bool NoiseClassifier::changesSteadyWords(const Span &span, unsigned step) {
  // An echo may show any part of its text, as a selection does.
  if ((selected.kind != PropertyKind::Content && selected.kind != PropertyKind::Echo) ||
      selected.difference->property == "selectedText" || !span.expected.text().contains('"'))
    return false;
  llvm::SmallVector<Value> values = repeats.valuesAt(*selected.here, step);
  if (llvm::is_contained(values, span.actual))
    return false;
  values.push_back(span.actual);
  if (values == selected.lastAdmitted)
    return false;
  TextPattern pattern(llvm::ArrayRef(values).drop_back());
  const Words text = wordsOf(span.actual);
  if (pattern.admits(text)) {
    selected.lastAdmitted = std::move(values);
    return false;
  }
  if (whatVaries().numbers)
    pattern.freeNumbers();
  return !pattern.admits(text) &&
         !((whatVaries().words || pattern.isRunning()) && isOtherStage(span, text, step));
}

llvm::StringRef NoiseClassifier::reasonFromHistory(const Span &span) {
  const bool isContent =
      selected.kind == PropertyKind::Content || selected.kind == PropertyKind::Echo;
  if (isContent && showsWallClock(span, repeats.reference(), candidate))
    return "shows the time of day";
  if (selected.anywhere.empty())
    return "";
  // Neither a hash nor the focus has a shape to go by.
  if (selected.kind == PropertyKind::Pixels || selected.kind == PropertyKind::Focus ||
      selected.difference->betweenSteps ||
      (selected.kind == PropertyKind::Existence && !selected.timeline))
    return "varies between runs at other steps";
  if (llvm::any_of(selected.anywhere, [](const Disagreement *seen) { return seen->lags; }) &&
      isLag(selected.timeline, *selected.difference, span))
    return "changes early or late, as between runs";
  if (alternates(span))
    return "blinks";
  const std::optional<std::string> shape = isContent ? sharedShape(span) : std::nullopt;
  const bool variesAlike = shape && llvm::any_of(selected.anywhere, [&](const Disagreement *seen) {
                             return seen->shapes.contains(*shape);
                           });
  if (variesAlike && (looksLikeTime(*shape) || isUnstable(span, *shape)) &&
      !changesSteadyDigits(span))
    return "its digits vary between runs at other steps";
  // The name of a month or "PM" changes the shape.
  if (isContent && !shape && llvm::any_of(selected.anywhere, showsTimes) &&
      span.expected.isString() && differInTimes(wordsOf(span.expected), wordsOf(span.actual)))
    return "its digits vary between runs at other steps";
  return "";
}

/// Focus that moves within a window is the program's doing. Focus that a whole window gains or
/// loses is the window manager's.
bool NoiseClassifier::activationDiffers(unsigned step) const {
  const auto window = windows.find(windowPath(selected.difference->path));
  return repeats.focusVaries && window != windows.end() &&
         hasStep(window->second.lostFocus, step) != hasStep(window->second.gainedFocus, step);
}

/// Other text has another width, but another height only where it wraps or is known to.
bool NoiseClassifier::contentResizes(unsigned step) const {
  const llvm::StringRef path = selected.difference->path;
  if (selected.kind != PropertyKind::Size || path == windowPath(path) ||
      !hasStep(noisyContent, path, step))
    return false;
  return !isVertical(selected.difference->property) || !selected.anywhere.empty() ||
         hasStep(noisyLines, path, step) ||
         repeats.reference().find(path)->at(property::wordWrap, step).isTrue();
}

llvm::StringRef NoiseClassifier::reasonForGeometry(const Span &span, unsigned step) const {
  const llvm::StringRef path = selected.difference->path;
  if (selected.kind == PropertyKind::Position && path == windowPath(path) && repeats.windowsMove)
    return "the window manager places windows";
  if (contentResizes(step))
    return "follows its noisy content";
  const auto window = windows.find(windowPath(path));
  if (window == windows.end())
    return "";
  const std::vector<double> &slack =
      window->second.slack[isVertical(selected.difference->property)];
  // A layout rounds, so a neighbour may move a pixel more than it was pushed.
  if (!slack.empty() && slack[step] > 0 && distanceOf(span) <= slack[step] + 1)
    return "pushed by a noisy neighbour";
  return "";
}

llvm::StringRef NoiseClassifier::reasonForPixels(unsigned step) const {
  const llvm::StringRef path = selected.difference->path;
  // Painting may trail a change of text, so any step will do.
  if (noisyContent.contains(path) || repeats.variation.varyingLabels.contains(path))
    return "shows noisy content";
  return hasStep(noisyPixels, path, step) ? "follows other noise" : "";
}

llvm::StringRef NoiseClassifier::findReason(const Span &span, unsigned step) {
  const bool isDisputed = selected.here && selected.here->steps[step];
  if (isDisputed && !changesSteadyWords(span, step))
    return "the runs of the original disagree";
  if (repeats.optionalSteps[step])
    return "only some runs of the original have this step";
  if (hasStep(selected.mayBeAbsent, step))
    return "only some runs of the original have this widget";
  if (std::exchange(selected.lastSpan, &span) != &span)
    selected.lastSpanReason = reasonFromHistory(span);
  if (!selected.lastSpanReason.empty() && !isDisputed)
    return selected.lastSpanReason;
  if (isGeometry(selected.kind))
    return reasonForGeometry(span, step);
  if (selected.kind == PropertyKind::Echo && hasStep(noisyContent, selected.difference->path, step))
    return "follows its noisy content";
  const bool followsFocus = selected.kind >= PropertyKind::Focus ||
                            llvm::is_contained({"selectedText", "hasSelectedText", "default"},
                                               selected.difference->property);
  if (followsFocus && activationDiffers(step))
    return "the window manager gives focus";
  return selected.kind == PropertyKind::Pixels ? reasonForPixels(step) : "";
}

void NoiseClassifier::markStep(llvm::BitVector &steps, unsigned step) const {
  steps.resize(diff.partnerSteps.size());
  steps.set(step);
}

void NoiseClassifier::noteNoise(const Span &span, unsigned step) {
  const llvm::StringRef path = selected.difference->path;
  const bool isWindow = path == windowPath(path);
  if (selected.kind == PropertyKind::Pixels ||
      (isWindow && selected.kind == PropertyKind::Position))
    return;
  if (selected.kind == PropertyKind::Content && selected.difference->property != property::toolTip)
    markStep(noisyContent[path], step);
  if (selected.kind == PropertyKind::Content &&
      span.expected.text().count("\\n") != span.actual.text().count("\\n"))
    markStep(noisyLines[path], step);
  markStep(noisyPixels[path], step);
  const bool takesRoom = selected.kind <= PropertyKind::Visibility;
  // A widget's pixels leave out its children, so they change with what those cover.
  if (!isWindow && (takesRoom || isGeometry(selected.kind)))
    markStep(noisyPixels[parentPath(path)], step);
  if (takesRoom && !isWindow)
    for (const bool vertical : {false, true})
      addSlack(step, vertical, INFINITY);
}

llvm::StringRef NoiseClassifier::classify(const Span &span, unsigned step) {
  const llvm::StringRef reason = findReason(span, step);
  if (!reason.empty())
    noteNoise(span, step);
  return reason;
}

bool NoiseClassifier::isDoubtful(const Span &span) const {
  const llvm::StringRef path = selected.difference->path;
  const bool brief = span.first == span.last && !span.toTheEnd;
  const bool isContent =
      selected.kind == PropertyKind::Content || selected.kind == PropertyKind::Echo;
  // Any text may be a date, a greeting for the hour or a pick from a short list.
  const bool isText =
      isContent && (span.expected.isString() || sharedShape(span)) && !diff.mutated.contains(path);
  return brief || isText || !selected.anywhere.empty() || selected.kind >= PropertyKind::Focus ||
         isLag(selected.timeline, *selected.difference, span) ||
         (path == windowPath(path) && selected.kind != PropertyKind::Size);
}

llvm::StringRef NoiseClassifier::classifyStep(llvm::StringRef event) const {
  const std::string loose = withoutOrdinals(event);
  bool isOptional = repeats.optionalEvents.contains(loose);
  // A window that opens by itself may do so in any test; input belongs to its own.
  if (opensOrCloses(event)) {
    isOptional |= baseline.pool().isOptional(loose);
    for (const auto &[test, processes] : baseline.byTest())
      for (const auto &[process, others] : processes)
        isOptional |= others->optionalEvents.contains(loose);
  }
  return isOptional ? "only some runs of the original have this step" : "";
}

} // namespace guimut
