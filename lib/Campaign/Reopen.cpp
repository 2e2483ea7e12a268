#include "Campaign/Reopen.h"

#include "Campaign/Dispatch.h"
#include "Execute/SandboxExecutor.h"
#include "Store/OutputLock.h"
#include "Support/Error.h"

namespace guimut {

llvm::Expected<size_t> evaluateInTurn(const OutputLayout &layout, CampaignPlan plan,
                                      Observer &observer) {
  if (llvm::Error failure = readCommands(layout, plan))
    return failure;
  plan.settings.bundle = false;
  plan.settings.budget.reset();
  Workspace shared(layout, layout.sharedWorkspace(), plan.recipe, plan.jobs);
  if (llvm::Error failure = shared.attach())
    return failure;
  if (shared.isAmended())
    return makeError("the workspace has the tests of `guimut strengthen` in it; prepare the "
                     "campaign again");
  Executors one;
  one.push_back(
      std::make_unique<SandboxExecutor>(layout, plan.settings, shared, /*isOnlyOne=*/false));
  llvm::Expected<Suite> remaining = evaluateMutants(layout, plan, Strategy(), one, observer);
  if (!remaining)
    return remaining.takeError();
  return remaining->flakyCount();
}

/// Builds the project's own tests again, if `strengthen` has left others.
static llvm::Error restoreTests(const OutputLayout &layout, CampaignPlan plan, Observer &observer) {
  if (llvm::Error failure = readCommands(layout, plan))
    return failure;
  Workspace shared(layout, layout.sharedWorkspace(), plan.recipe, plan.jobs);
  if (llvm::Error failure = shared.attach(); failure || !shared.isAmended())
    return failure;
  llvm::Expected<Descriptor> lock = lockOutput(layout.output);
  if (!lock)
    return lock.takeError();
  shared.reportTo(observer);
  if (llvm::Error failure =
          shared.recover() ? shared.amend({}) : makeError("the workspace is damaged"))
    return failure;
  llvm::Expected<Ending> ending =
      shared.build(plan.builtTargets.value_or(std::vector<std::string>()));
  if (!ending || ending->succeeded())
    return ending.takeError();
  removeTree(layout.commands());
  return makeError("the workspace no longer builds; prepare the campaign again");
}

llvm::Error runSavedMutantAlone(const fs::path &output, const std::string &id, Observer &observer) {
  const OutputLayout layout{realPath(output)};
  llvm::Expected<CampaignPlan> plan = readPlan(layout, id);
  if (!plan)
    return plan.takeError();
  if (plan->merged || !fs::exists(layout.commands()))
    return makeError("the campaign's workspace is not here");
  if (llvm::Error failure = restoreTests(layout, *plan, observer))
    return failure;
  llvm::Expected<Descriptor> lock = lockOutput(layout.output, /*shared=*/true);
  if (!lock)
    return lock.takeError();
  return evaluateInTurn(layout, std::move(*plan), observer).takeError();
}

} // namespace guimut
