#include "Campaign/Judging/CaseOrder.h"

#include "Analysis/Analysis.h"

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

  void add(const Layout &layout, const Trial &trial) {
    sites.insert(trial.test.reached.begin(), trial.test.reached.end());
    skips += trial.skippedCases;
    const fs::path firstRun = layout.baseline() / trial.test.traces / "0";
    for (const auto &trace :
         expectedToOptional(loadTraces(firstRun, Unfinished::Accept)).value_or(Traces()))
      for (const TraceStep &step : trace->steps)
        if (step.event == "check")
          checks.insert(step.function + " " + step.at);
        else
          ++steps[step.event.substr(0, step.event.find(' '))];
  }
};

} // namespace

bool doesMoreThanItsCases(const Layout &layout, const Trial &whole, llvm::ArrayRef<Trial> cases) {
  if (cases.empty())
    return false;
  Activity together, alone;
  together.add(layout, whole);
  for (const Trial &member : cases)
    if (member.isOpen())
      alone.add(layout, member);
  return alone.skips > together.skips || !std::ranges::includes(alone.sites, together.sites) ||
         !std::ranges::includes(alone.checks, together.checks) ||
         llvm::any_of(together.steps,
                      [&](const auto &verb) { return verb.second > alone.steps[verb.first]; });
}

} // namespace guimut
