#include "Baseline/CaseOrder.h"

#include "Analysis/Analysis.h"
#include "Protocol/Verbs.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

struct Activity {
  std::set<std::string> sites;
  /// By their places. A check that polls runs any number of times.
  std::set<std::string> checks;
  /// By their verbs, since a window's path depends on those that came before it.
  std::map<std::string, size_t> steps;
  unsigned skips = 0;

  void add(const OutputLayout &layout, const TestStability &candidate) {
    sites.insert(candidate.test.reached.begin(), candidate.test.reached.end());
    skips += candidate.skippedCases;
    const fs::path firstRun = layout.baseline() / candidate.test.traces / "0";
    for (const auto &trace :
         expectedToOptional(loadTraces(firstRun, Unfinished::Accept, TracePart::Outline))
             .value_or(Traces()))
      for (const TraceStep &step : trace->steps)
        if (step.event == verb::check)
          checks.insert(step.function + " " + step.at);
        else
          ++steps[step.event.substr(0, step.event.find(' '))];
  }
};

} // namespace

bool doesMoreThanItsCases(const OutputLayout &layout, const TestStability &whole,
                          llvm::ArrayRef<TestStability> cases) {
  if (cases.empty())
    return false;
  Activity together, alone;
  together.add(layout, whole);
  for (const TestStability &member : cases)
    if (member.isUsable())
      alone.add(layout, member);
  return alone.skips > together.skips || !std::ranges::includes(alone.sites, together.sites) ||
         !std::ranges::includes(alone.checks, together.checks) ||
         llvm::any_of(together.steps,
                      [&](const auto &verb) { return verb.second > alone.steps[verb.first]; });
}

} // namespace guimut
