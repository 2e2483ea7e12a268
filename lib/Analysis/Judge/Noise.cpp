#include "Analysis/Judge/Noise.h"

#include "Analysis/Judge/Timing.h"
#include "Analysis/Judge/Wording.h"
#include "Analysis/Pair/Names.h"
#include "Analysis/Pair/StepPairing.h"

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

static bool isVertical(llvm::StringRef property) { return property == "y" || property == "height"; }

static bool showsTimes(const Disagreement *disagreement) {
  return llvm::any_of(disagreement->shapes.keys(), looksLikeTime);
}

static double distanceOf(const Span &span) {
  return std::abs(span.expected.number() - span.actual.number());
}

NoiseJudge::NoiseJudge(const Baseline &baseline, const Repeats &repeats, const Trace &candidate,
                       const TraceDiff &diff)
    : baseline(baseline), repeats(repeats), candidate(candidate), diff(diff) {
  for (const Difference &difference : diff.differences) {
    if (difference.property != "focus")
      continue;
    WindowNoise &window = windows[windowPath(difference.path)];
    for (const Span &span : difference.spans) {
      llvm::BitVector &steps = span.actual.isTrue() ? window.gainedFocus : window.lostFocus;
      steps.resize(diff.partnerSteps.size());
      steps.set(span.first, span.last + 1);
    }
  }
}

std::vector<const Difference *> NoiseJudge::inTurn() const {
  std::vector<const Difference *> turns[4];
  for (const Difference &difference : diff.differences) {
    const PropertyKind kind = kindOfProperty(difference.property);
    turns[kind == PropertyKind::Pixels ? 3
          : isGeometry(kind)           ? 2
                                       : kind > PropertyKind::Content]
        .push_back(&difference);
  }
  for (const auto &later : llvm::drop_begin(turns))
    llvm::append_range(turns[0], later);
  return std::move(turns[0]);
}

void NoiseJudge::addSlack(unsigned step, bool vertical, double distance) {
  std::vector<double> &slack = windows[windowPath(subject.difference->path)].slack[vertical];
  slack.resize(diff.partnerSteps.size());
  slack[step] += distance;
}

/// Noise pushes widgets about as far as it resizes a widget with noisy content, or a whole window.
void NoiseJudge::measureSlack() {
  for (const Difference &difference : diff.differences) {
    const bool isWindow = difference.path == windowPath(difference.path);
    if (kindOfProperty(difference.property) != PropertyKind::Size ||
        !(isWindow || noisyContent.contains(difference.path)))
      continue;
    examine(difference);
    for (const Span &span : difference.spans)
      for (unsigned step = span.first; step <= span.last; ++step)
        if (contentResizes(step) || (isWindow && subject.here && subject.here->steps[step]))
          addSlack(step, isVertical(difference.property), distanceOf(span));
  }
}

void NoiseJudge::examine(const Difference &next) {
  if (isGeometry(kindOfProperty(next.property)) && !std::exchange(slackIsMeasured, true))
    measureSlack();
  subject = {};
  subject.difference = &next;
  subject.kind = kindOfProperty(next.property);
  subject.timeline = referenceTimeline(repeats.reference(), next);
  subject.here = repeats.find(next.path, next.property);
  for (const auto &[test, processes] : baseline.byTest())
    for (const auto &[process, others] : processes)
      if (const Disagreement *disagreement = others->find(next.path, next.property))
        subject.anywhere.push_back(disagreement);
  if (subject.kind == PropertyKind::Existence) {
    for (llvm::StringRef path = next.path; !path.empty(); path = parentPath(path))
      if (const llvm::BitVector *steps = repeats.findVaryingCount(path))
        subject.unsettled |= *steps;
  } else if (const Disagreement *existence = repeats.find(next.path, "exists")) {
    subject.unsettled = existence->steps;
  }
}

/// Most of the values of this shape are in dispute, or a counter is one tick off.
bool NoiseJudge::isRestless(const Span &span, llvm::StringRef shape) {
  if (!subject.here || !subject.timeline)
    return false;
  const auto [entry, isNew] = subject.habits.try_emplace(shape);
  auto &[mostlyDisputed, counts] = entry->second;
  if (isNew) {
    int disputedOverSettled = 0;
    unsigned end = diff.partnerSteps.size();
    for (const Timeline::Change &change : llvm::reverse(subject.timeline->changes)) {
      if (change.value && shapeOf(change.value.text()) == shape)
        disputedOverSettled += subject.here->steps.find_first_in(change.step, end) >= 0 ? 1 : -1;
      end = change.step;
    }
    // One value that is disputed at one step of many is a slow update, not a restless property.
    mostlyDisputed = disputedOverSettled > (isMostlyDisputed() ? 0 : 1);
    counts = countsUp(*subject.timeline, shape);
  }
  return mostlyDisputed || (counts && isOneTickApart(span));
}

bool NoiseJudge::isMostlyDisputed() const {
  return subject.here && 2 * subject.here->steps.count() > subject.here->steps.size();
}

/// The runs go back and forth between these two values at most steps, as a blinking widget does.
bool NoiseJudge::takesTurns(const Span &span) const {
  auto disputes = [&](Value expected, Value actual) {
    return llvm::any_of(subject.here->differences, [&](const Difference *difference) {
      return llvm::any_of(llvm::ArrayRef(difference->spans).take_front(16), [&](const Span &seen) {
        return seen.expected == expected && seen.actual == actual;
      });
    });
  };
  return isMostlyDisputed() && disputes(span.expected, span.actual) &&
         disputes(span.actual, span.expected);
}

void NoiseJudge::learnWhatVaries() {
  if (std::exchange(subject.knowsWhatVaries, true))
    return;
  for (const Disagreement *disagreement : subject.anywhere)
    for (const Difference *difference : disagreement->differences)
      for (const Span &seen : difference->spans) {
        const Words one = wordsOf(seen.expected);
        const Words other = wordsOf(seen.actual);
        subject.onlyTimesVary = subject.onlyTimesVary && differInTimes(one, other);
        if (!differInDigits(one, other))
          subject.wordsVary = true;
        // A long number is an id, which says nothing of the counts beside it.
        else
          for (const auto &[mine, theirs] : llvm::zip(one, other))
            subject.numbersVary |=
                mine.kind == Word::Number && mine.text != theirs.text && mine.text.size() < 4;
      }
}

/// A clock is no excuse for a count beside it.
bool NoiseJudge::changesSteadyDigits(const Span &span) {
  if (differInTimes(wordsOf(span.expected), wordsOf(span.actual)))
    return false;
  learnWhatVaries();
  return subject.onlyTimesVary;
}

/// The text is worded as the reference's next one, or as the one before and then catches up.
bool NoiseJudge::isOtherStage(const Span &span, const Words &text, unsigned step) const {
  if (!subject.timeline)
    return false;
  const Words now = wordsOf(span.expected);
  const auto leadsToText = [&](const auto &changes) {
    for (const Timeline::Change &change : changes)
      if (const Words then = wordsOf(change.value); !differInDigits(then, now))
        return differInDigits(then, text);
    return false;
  };
  const llvm::ArrayRef<Timeline::Change> changes = subject.timeline->changes;
  const size_t past = subject.timeline->changesUntil(step);
  // Further off it would not be a matter of timing, and the search would be slow.
  constexpr size_t reach = 32;
  return leadsToText(changes.drop_front(past).take_front(reach)) ||
         (!span.toTheEnd && leadsToText(llvm::reverse(changes.take_front(past).take_back(reach))));
}

/// The runs disagree on a text here, but the candidate differs in a part on which they agree.
bool NoiseJudge::changesSteadyWords(const Span &span, unsigned step) {
  // An echo may show any part of its text, as a selection does.
  if ((subject.kind != PropertyKind::Content && subject.kind != PropertyKind::Echo) ||
      subject.difference->property == "selectedText" || !span.expected.text().contains('"'))
    return false;
  llvm::SmallVector<Value> values = repeats.valuesAt(*subject.here, step);
  if (llvm::is_contained(values, span.actual))
    return false;
  values.push_back(span.actual);
  if (values == subject.wordedAlike)
    return false;
  Wording wording(llvm::ArrayRef(values).drop_back());
  const Words text = wordsOf(span.actual);
  if (wording.admits(text)) {
    subject.wordedAlike = std::move(values);
    return false;
  }
  learnWhatVaries();
  if (subject.numbersVary)
    wording.freeNumbers();
  return !wording.admits(text) &&
         !((subject.wordsVary || wording.isRunning()) && isOtherStage(span, text, step));
}

llvm::StringRef NoiseJudge::excuseByHistory(const Span &span) {
  const bool isContent =
      subject.kind == PropertyKind::Content || subject.kind == PropertyKind::Echo;
  if (isContent && showsWallClock(span, repeats.reference(), candidate))
    return "shows the time of day";
  if (subject.anywhere.empty())
    return "";
  // Neither a hash nor the focus has a shape to go by.
  if (subject.kind == PropertyKind::Pixels || subject.kind == PropertyKind::Focus ||
      subject.difference->betweenSteps ||
      (subject.kind == PropertyKind::Existence && !subject.timeline))
    return "varies between runs at other steps";
  if (subject.here && subject.here->lags && isLag(subject.timeline, *subject.difference, span))
    return "changes early or late, as between runs";
  if (takesTurns(span))
    return "blinks";
  const std::optional<std::string> shape = isContent ? sharedShape(span) : std::nullopt;
  const bool variesAlike = shape && llvm::any_of(subject.anywhere, [&](const Disagreement *seen) {
                             return seen->shapes.contains(*shape);
                           });
  if (variesAlike && (looksLikeTime(*shape) || isRestless(span, *shape)) &&
      !changesSteadyDigits(span))
    return "its digits vary between runs at other steps";
  // The name of a month or "PM" changes the shape.
  if (isContent && !shape && llvm::any_of(subject.anywhere, showsTimes) &&
      span.expected.isString() && differInTimes(wordsOf(span.expected), wordsOf(span.actual)))
    return "its digits vary between runs at other steps";
  return "";
}

/// Focus that moves within a window is the program's doing. Focus that a whole window gains or
/// loses is the window manager's.
bool NoiseJudge::activationDiffers(unsigned step) const {
  const auto window = windows.find(windowPath(subject.difference->path));
  return repeats.focusVaries && window != windows.end() &&
         hasStep(window->second.lostFocus, step) != hasStep(window->second.gainedFocus, step);
}

/// Other text has another width, but another height only where it wraps or is known to.
bool NoiseJudge::contentResizes(unsigned step) const {
  const llvm::StringRef path = subject.difference->path;
  if (subject.kind != PropertyKind::Size || path == windowPath(path) ||
      !hasStep(noisyContent, path, step))
    return false;
  return !isVertical(subject.difference->property) || !subject.anywhere.empty() ||
         hasStep(noisyLines, path, step) ||
         repeats.reference().find(path)->at("wordWrap", step).isTrue();
}

llvm::StringRef NoiseJudge::excuseGeometry(const Span &span, unsigned step) const {
  const llvm::StringRef path = subject.difference->path;
  if (subject.kind == PropertyKind::Position && path == windowPath(path) && repeats.windowsMove)
    return "the window manager places windows";
  if (contentResizes(step))
    return "follows its noisy content";
  const auto window = windows.find(windowPath(path));
  if (window == windows.end())
    return "";
  const std::vector<double> &slack = window->second.slack[isVertical(subject.difference->property)];
  // A layout rounds, so a neighbour may move a pixel more than it was pushed.
  if (!slack.empty() && slack[step] > 0 && distanceOf(span) <= slack[step] + 1)
    return "pushed by a noisy neighbour";
  return "";
}

llvm::StringRef NoiseJudge::excusePixels(unsigned step) const {
  const llvm::StringRef path = subject.difference->path;
  // Painting may trail a change of text, so any step will do.
  if (noisyContent.contains(path) || repeats.leniency.varyingLabels.contains(path))
    return "shows noisy content";
  return hasStep(noisyLooks, path, step) ? "follows other noise" : "";
}

llvm::StringRef NoiseJudge::findExcuse(const Span &span, unsigned step) {
  const bool isDisputed = subject.here && subject.here->steps[step];
  if (isDisputed && !changesSteadyWords(span, step))
    return "the runs of the original disagree";
  if (repeats.optionalSteps[step])
    return "only some runs of the original have this step";
  if (hasStep(subject.unsettled, step))
    return "only some runs of the original have this widget";
  if (std::exchange(subject.lastSpan, &span) != &span)
    subject.lastSpanExcuse = excuseByHistory(span);
  if (!subject.lastSpanExcuse.empty() && !isDisputed)
    return subject.lastSpanExcuse;
  if (isGeometry(subject.kind))
    return excuseGeometry(span, step);
  if (subject.kind == PropertyKind::Echo && hasStep(noisyContent, subject.difference->path, step))
    return "follows its noisy content";
  const bool followsFocus = subject.kind >= PropertyKind::Focus ||
                            llvm::is_contained({"selectedText", "hasSelectedText", "default"},
                                               subject.difference->property);
  if (followsFocus && activationDiffers(step))
    return "the window manager gives focus";
  return subject.kind == PropertyKind::Pixels ? excusePixels(step) : "";
}

void NoiseJudge::markStep(llvm::BitVector &steps, unsigned step) const {
  steps.resize(diff.partnerSteps.size());
  steps.set(step);
}

void NoiseJudge::noteNoise(const Span &span, unsigned step) {
  const llvm::StringRef path = subject.difference->path;
  const bool isWindow = path == windowPath(path);
  if (subject.kind == PropertyKind::Pixels || (isWindow && subject.kind == PropertyKind::Position))
    return;
  if (subject.kind == PropertyKind::Content && subject.difference->property != "toolTip")
    markStep(noisyContent[path], step);
  if (subject.kind == PropertyKind::Content &&
      span.expected.text().count("\\n") != span.actual.text().count("\\n"))
    markStep(noisyLines[path], step);
  markStep(noisyLooks[path], step);
  const bool takesRoom = subject.kind <= PropertyKind::Visibility;
  // A widget's pixels leave out its children, so they change with what those cover.
  if (!isWindow && (takesRoom || isGeometry(subject.kind)))
    markStep(noisyLooks[parentPath(path)], step);
  if (takesRoom && !isWindow)
    for (const bool vertical : {false, true})
      addSlack(step, vertical, INFINITY);
}

llvm::StringRef NoiseJudge::excuse(const Span &span, unsigned step) {
  const llvm::StringRef reason = findExcuse(span, step);
  if (!reason.empty())
    noteNoise(span, step);
  return reason;
}

bool NoiseJudge::isDoubtful(const Span &span) const {
  const llvm::StringRef path = subject.difference->path;
  const bool fleeting = span.first == span.last && !span.toTheEnd;
  const bool isContent =
      subject.kind == PropertyKind::Content || subject.kind == PropertyKind::Echo;
  // Any text may be a date, a greeting for the hour or a pick from a short list.
  const bool isText =
      isContent && (span.expected.isString() || sharedShape(span)) && !diff.mutated.contains(path);
  return fleeting || isText || !subject.anywhere.empty() || subject.kind >= PropertyKind::Focus ||
         (path == windowPath(path) && subject.kind != PropertyKind::Size);
}

llvm::StringRef NoiseJudge::excuseStep(llvm::StringRef event) const {
  const std::string loose = withoutOrdinals(event);
  for (const auto &[test, processes] : baseline.byTest())
    for (const auto &[process, others] : processes)
      // A window that opens by itself may do so in any test; input belongs to its own.
      if ((others.get() == &repeats || opensOrCloses(event)) &&
          others->optionalEvents.contains(loose))
        return "only some runs of the original have this step";
  return "";
}

} // namespace guimut
