#include "Analysis/Pair/StepPairing.h"

#include "Analysis/Pair/Names.h"
#include "Protocol/Verbs.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

#include <bit>

namespace guimut {
namespace {

struct StepTraits {
  explicit StepTraits(const TraceStep &step)
      : event(llvm::xxh3_64bits(step.event)),
        looseEvent(llvm::xxh3_64bits(withoutOrdinals(step.event))),
        verb(llvm::xxh3_64bits(llvm::StringRef(step.event).split(' ').first)),
        function(llvm::xxh3_64bits(step.function)), at(llvm::xxh3_64bits(step.at)),
        signature(step.signature), isWindowStep(opensOrCloses(step.event)) {}

  bool sameEvent(const StepTraits &other) const {
    return event == other.event && function == other.function && at == other.at;
  }

  uint64_t event, looseEvent, verb, function, at, signature;
  bool isWindowStep;
};

constexpr unsigned stepGap = 16;

/// Always less than two gaps: a step that differs in place is still compared. What the steps
/// changed tells equal events apart, such as the polls of one check.
unsigned stepDistance(const StepTraits &left, const StepTraits &right) {
  const unsigned event = left.event == right.event             ? 0
                         : left.looseEvent == right.looseEvent ? 2
                         : left.verb == right.verb             ? 14
                                                               : 24;
  const unsigned place = (left.function != right.function ? 12 : 0) + (left.at != right.at ? 6 : 0);
  const unsigned changes = std::min(5, std::popcount(left.signature ^ right.signature));
  // Where a window and an input trade places, it is the window that came early or late.
  const unsigned drift = left.isWindowStep * 6;
  return std::min(event + place + changes + drift, 2 * stepGap - 1);
}

} // namespace

bool opensOrCloses(llvm::StringRef event) {
  return (event.consume_front(verb::show) || event.consume_front(verb::close)) &&
         event.starts_with(" ");
}

std::vector<unsigned> pairSteps(const Trace &reference, const Trace &other) {
  const std::vector<StepTraits> left(reference.steps.begin(), reference.steps.end());
  const std::vector<StepTraits> right(other.steps.begin(), other.steps.end());
  Range leftRest{0, static_cast<unsigned>(left.size())};
  Range rightRest{0, static_cast<unsigned>(right.size())};
  std::vector<unsigned> partners(left.size(), unpaired);

  // What begins and ends alike is paired as it stands, but for a margin in which a run of equal
  // events may have lost or gained one.
  constexpr unsigned margin = 64;
  const unsigned shorter = std::min(left.size(), right.size());
  unsigned head = 0;
  while (head < shorter && left[head].sameEvent(right[head]))
    ++head;
  if (head < std::max(left.size(), right.size()))
    head -= std::min(head, margin);
  unsigned tail = 0;
  while (head + tail < shorter && left.rbegin()[tail].sameEvent(right.rbegin()[tail]))
    ++tail;
  tail -= std::min(tail, 2 * margin);
  while (head-- > 0)
    partners[leftRest.begin++] = rightRest.begin++;
  while (tail-- > 0)
    partners[--leftRest.end] = --rightRest.end;

  alignSequences(
      leftRest, rightRest, stepGap,
      [&](unsigned one, unsigned another) { return stepDistance(left[one], right[another]); },
      partners);
  return partners;
}

unsigned lastStepWithWidgets(const Trace &trace) {
  unsigned last = 0;
  for (const unsigned window : trace.widgets[Trace::root].children) {
    const Timeline &presence = trace.widgets[window].presence;
    if (!presence.changes.empty())
      last = std::max<unsigned>(
          last, (presence.latest() ? trace.steps.size() : presence.changes.back().step) - 1);
  }
  return last;
}

void pairLastSteps(std::vector<unsigned> &partners, const Trace &reference, const Trace &other) {
  const unsigned ours = lastStepWithWidgets(reference);
  const unsigned theirs = lastStepWithWidgets(other);
  for (auto [step, partner] : llvm::enumerate(partners))
    if (step > ours || partner >= theirs)
      partner = unpaired;
  partners[ours] = theirs;
}

} // namespace guimut
