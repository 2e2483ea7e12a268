#include "Campaign/Lit.h"

#include "Campaign/Disk.h"
#include "Campaign/JsonFields.h"
#include "Campaign/Judging/Judge.h"
#include "Campaign/Store.h"
#include "Support/Installation.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

fs::path litProgram() { return GUIMUT_LIT; }

llvm::Error writeLitSuite(const Layout &layout, const CampaignPlan &plan) {
  llvm::Expected<std::string> format = readFile(shareFolder() / "lib/Campaign/guimut_lit.py");
  if (!format)
    return format.takeError();
  if (llvm::Error failure = writeFile(layout.lit() / "guimut_lit.py", *format))
    return failure;
  for (const PlannedMutant &planned : plan.mutants) {
    const Mutant &mutant = planned.mutant;
    const Location &place = mutant.site->location;
    const std::string text = llvm::formatv("{0}:{1}:{2}: {3}\n", place.file, place.line,
                                           place.column, mutant.description);
    if (planned.selected)
      if (llvm::Error failure =
              writeFile(layout.lit() / place.file / (mutant.id + ".mutant"), text))
        return failure;
  }
  // A JSON string is a Python string too.
  const std::string program = jsonText((programFolder() / "guimut").string());
  return writeFile(layout.lit() / "lit.cfg.py",
                   "import os\nimport sys\n\nsuite = os.path.dirname(os.path.abspath(__file__))\n"
                   "sys.path.insert(0, suite)\nimport guimut_lit\n\n"
                   "config.name = \"guimut\"\nconfig.suffixes = [\".mutant\"]\n"
                   "config.test_source_root = config.test_exec_root = suite\n"
                   "guimut_lit.forget_times(suite)\n"
                   "config.test_format = guimut_lit.MutantTest(" +
                       program + ", os.path.dirname(suite))\n");
}

/// Lit has reported on the mutants that a flaky test killed, but their saved results can be mended.
static llvm::Error replaceWithdrawn(const Layout &layout, const Workspace &shared, Worker &worker,
                                    Observer &observer) {
  llvm::Expected<CampaignPlan> plan = readPlan(layout);
  if (!plan)
    return plan.takeError();
  if (llvm::Error failure = readCommands(layout, *plan))
    return failure;
  Court court(layout, *plan, shared, observer);
  do {
    const Suite suite(layout, *plan);
    for (const PlannedMutant &planned : plan->mutants)
      if (fs::exists(layout.result(planned.mutant.id)) &&
          !findOutcome(layout, *plan, suite, planned))
        if (llvm::Error failure = judgeMutant(court, worker, planned).takeError())
          return failure;
  } while (court.foundFlakyTest.exchange(false));
  return llvm::Error::success();
}

llvm::Expected<Result> judgeForLit(const fs::path &output, const std::string &id,
                                   Observer &observer) {
  const Layout layout{realPath(output)};
  llvm::Expected<CampaignPlan> plan = readPlan(layout, id);
  if (!plan)
    return plan.takeError();
  llvm::Expected<Descriptor> lock = lockOutput(layout.output, /*shared=*/true);
  if (!lock)
    return lock.takeError();
  if (plan->mutants.empty())
    return makeError("the campaign in " + layout.output.string() + " has no mutant " + id);
  const PlannedMutant &planned = plan->mutants.front();
  std::optional<Outcome> outcome = findOutcome(layout, *plan, Suite(layout, *plan), planned);
  if (!outcome || outcome->verdict == Verdict::Error) {
    if (llvm::Error failure = readCommands(layout, *plan))
      return failure;
    Workspace shared(layout, layout.sharedWorkspace(), plan->recipe, plan->jobs);
    if (llvm::Error failure = shared.attach())
      return failure;
    Court court(layout, *plan, shared, observer);
    Worker worker(layout, plan->settings, /*isOnlyOne=*/false);
    if (llvm::Error failure = judgeMutant(court, worker, planned).moveInto(outcome))
      return failure;
    if (court.foundFlakyTest)
      if (llvm::Error failure = replaceWithdrawn(layout, shared, worker, observer))
        return failure;
  }
  return Result{planned.mutant, std::move(*outcome)};
}

LitStatus litStatusOf(const Result &result) {
  const bool tolerated = result.mutant.tolerated;
  switch (result.outcome.verdict) {
  case Verdict::Killed:
    return tolerated ? LitStatus::Fail : LitStatus::Pass;
  case Verdict::Survived:
  case Verdict::NotCovered:
  case Verdict::NotExercised:
    return tolerated ? LitStatus::Pass : LitStatus::Fail;
  case Verdict::Error:
    return LitStatus::Unresolved;
  default:
    return LitStatus::Unsupported;
  }
}

} // namespace guimut
