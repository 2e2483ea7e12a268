#include "Report/ProgressLines.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

namespace guimut {

/// Work that takes fewer seconds leaves nothing in a log.
static constexpr double longWork = 30;

static std::string roughDuration(double seconds) {
  if (seconds < 90)
    return std::to_string(std::lround(std::ceil(seconds))) + " s";
  const long minutes = std::lround(seconds / 60);
  return minutes < 90 ? llvm::formatv("{0} min", minutes).str()
                      : llvm::formatv("{0} h {1} min", minutes / 60, minutes % 60).str();
}

static std::string describeTimes(double spent, std::optional<double> left) {
  const long seconds = static_cast<long>(spent);
  std::string text = seconds < 3600 ? llvm::formatv("{0}:{1,0+2}", seconds / 60, seconds % 60).str()
                                    : llvm::formatv("{0}:{1,0+2}:{2,0+2}", seconds / 3600,
                                                    seconds / 60 % 60, seconds % 60)
                                          .str();
  text += " so far";
  // No estimate is good to the second.
  return left ? text + ", about " + roughDuration(5 * std::ceil(*left / 5)) + " left" : text;
}

/// Ends where a time can follow.
static std::string describeCount(const WorkState &state) {
  if (state.total.value_or(0) > 0)
    return llvm::formatv("{0}: {1} of {2} {3}, ", state.name, state.done, *state.total,
                         state.items);
  if (state.done > 0)
    return llvm::formatv("{0}: {1} {2}, ", state.name, state.done, state.items);
  return state.name + ": ";
}

void ProgressLines::advance(OpenWork &work, double now, const WorkState &state) {
  if (state.share.has_value() != work.state.share.has_value())
    work.estimate = Estimate(now);
  work.state = state;
  if (state.share)
    work.estimate.advance(now, *state.share, 1);
  else
    work.estimate.advance(now, state.done, state.total);
}

std::string ProgressLines::print(double now, std::string line) {
  if (!line.empty())
    lastPrinted = now;
  return line;
}

std::string ProgressLines::workAdvanced(double now, const WorkState &state) {
  auto work = llvm::find_if(open, [&](const auto &one) { return one.state.name == state.name; });
  if (work == open.end())
    work = open.insert(work, {state, now, Estimate(now)});
  advance(*work, now, state);
  if (!state.hasEnded)
    return "";
  const double spent = now - work->began;
  const bool isInner = isTesting() || work != open.begin();
  open.erase(work);
  return isInner || spent < longWork
             ? ""
             : print(now, describeCount(state) + "ended after " + roughDuration(spent));
}

void ProgressLines::mutantsQueued(double now, size_t count) {
  round = {{.total = count}, now, Estimate(now)};
  judged = {};
}

void ProgressLines::testingAdvanced(double now, double share) {
  advance(round, now, {.done = judged.total(), .total = round.state.total, .share = share});
}

std::string ProgressLines::mutantJudged(double now, Verdict verdict) {
  judged.add(verdict);
  WorkState state = round.state;
  state.done = judged.total();
  advance(round, now, state);
  // The longer a campaign has run, the less often its log needs a line.
  const double pause = std::clamp((now - round.began) / 5, 2.0, 60.0);
  const bool isDue =
      state.done == state.total || (!hasLiveLine && (state.done == 1 || now - lastPrinted > pause));
  return isDue ? print(now, describeRound(now)) : "";
}

std::string ProgressLines::tick(double now) {
  if (hasLiveLine || (open.empty() && !isTesting()))
    return "";
  const double began = isTesting() ? round.began : open.front().began;
  if (now - lastPrinted < std::clamp((now - began) / 5, longWork, 60.0))
    return "";
  return print(now, describeAll(now, longWork));
}

bool ProgressLines::isTesting() const {
  return round.state.done < round.state.total && round.state.share.value_or(0) < 1;
}

std::string ProgressLines::describeRound(double now) const {
  const auto &[state, began, estimate] = round;
  std::string text =
      llvm::formatv("[{0}/{1}] {2} killed, {3} not, ", state.done, state.total.value_or(0),
                    judged.caught(), judged.missed() + judged.count(Verdict::Equivalent));
  if (state.done == state.total)
    return text + "in " + roughDuration(now - began);
  if (state.share)
    text += llvm::formatv("{0}% of the work, ", static_cast<int>(100 * *state.share));
  return text + describeTimes(now - began, estimate.secondsLeft(now));
}

std::string ProgressLines::describeAll(double now, double leastAge) const {
  llvm::SmallVector<std::string> parts;
  if (isTesting())
    parts.push_back(describeRound(now));
  for (const auto &[state, began, estimate] : open)
    if (now - began >= leastAge) {
      parts.truncate(std::min<size_t>(parts.size(), 1));
      parts.push_back(describeCount(state) + describeTimes(now - began, estimate.secondsLeft(now)));
    }
  return llvm::join(parts, "; ");
}

} // namespace guimut
