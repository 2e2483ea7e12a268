#include "Campaign/Lit.h"

#include "Campaign/Reopen.h"
#include "Model/JsonFields.h"
#include "Store/OutputLock.h"
#include "Store/ResultStore.h"
#include "Store/TestMarks.h"
#include "Support/Installation.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

fs::path litProgram() { return GUIMUT_LIT; }

llvm::Error writeLitSuite(const OutputLayout &layout, const CampaignPlan &plan) {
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
static llvm::Error replaceWithdrawn(const OutputLayout &layout, Observer &observer) {
  llvm::Expected<CampaignPlan> plan = readPlan(layout);
  if (!plan)
    return plan.takeError();
  const Suite suite = loadSuite(layout, plan->tests);
  for (PlannedMutant &planned : plan->mutants)
    planned.selected =
        fs::exists(layout.result(planned.mutant.id)) && !findOutcome(layout, *plan, suite, planned);
  if (llvm::Error failure = evaluateInTurn(layout, *plan, observer).takeError())
    return failure;
  // This process or another may have found a further one meanwhile.
  return loadSuite(layout, plan->tests).flakyCount() > suite.flakyCount()
             ? replaceWithdrawn(layout, observer)
             : llvm::Error::success();
}

llvm::Expected<Result> judgeForLit(const fs::path &output, const std::string &id,
                                   Observer &observer) {
  const OutputLayout layout{realPath(output)};
  llvm::Expected<CampaignPlan> plan = readPlan(layout, id);
  if (!plan)
    return plan.takeError();
  llvm::Expected<Descriptor> lock = lockOutput(layout.output, /*shared=*/true);
  if (!lock)
    return lock.takeError();
  if (plan->mutants.empty())
    return makeError("the campaign in " + layout.output.string() + " has no mutant " + id);
  const PlannedMutant &planned = plan->mutants.front();
  // Another of lit's processes may find a test flaky meanwhile, and so take the new verdict back.
  for (std::optional<size_t> flakyAtLastTry;;) {
    const Suite suite = loadSuite(layout, plan->tests);
    std::optional<KnownOutcome> known = findOutcome(layout, *plan, suite, planned);
    // An error from an earlier run may have had a passing cause.
    if (known && (flakyAtLastTry || known->outcome.verdict != Verdict::Error))
      return Result{planned.mutant, std::move(known->outcome)};
    if (std::exchange(flakyAtLastTry, suite.flakyCount()) == suite.flakyCount())
      return makeError("cannot read back " + layout.result(id).string());
    removeTree(layout.result(id));
    llvm::Expected<size_t> flakyNow = evaluateInTurn(layout, *plan, observer);
    if (!flakyNow)
      return flakyNow.takeError();
    if (*flakyNow > suite.flakyCount())
      if (llvm::Error failure = replaceWithdrawn(layout, observer))
        return failure;
  }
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
