#pragma once

#include "Campaign/Building/Workspace.h"
#include "Campaign/Observer.h"
#include "Campaign/Plan.h"
#include "Campaign/Running/Worker.h"
#include "Campaign/Suite.h"

namespace guimut {

struct CampaignRequest {
  fs::path root;
  fs::path output;
  Settings settings;
  unsigned jobs = 1;
  std::optional<fs::path> userBuild;
};

/// One campaign in one output folder, which it has to itself for as long as it lives.
class Campaign {
public:
  /// Brings the workspace up to date with the project.
  static llvm::Expected<std::unique_ptr<Campaign>> open(CampaignRequest request,
                                                        Observer &observer);

  /// Where the mutants will be built. A scan may configure it to get a compile database.
  Workspace &workspace() { return *shared; }

  /// Whether a source has been saved since the workspace took its copy. If so, it takes a new one,
  /// and a scan of the project that was made meanwhile does not fit it.
  llvm::Expected<bool> catchUpWithSources();

  /// Selects mutants, builds them, runs the baseline and saves the plan.
  llvm::Error prepare(Catalogue catalogue, EffectLinkage linkage);

  /// Judges the selected mutants that have no result yet.
  llvm::Error run();

  const Layout &layout() const { return paths; }
  const CampaignPlan &plan() const { return current; }

private:
  explicit Campaign(Observer &observer) : observer(observer) {}
  llvm::Error copyProject();
  llvm::Error checkMutantsAreMet(const Suite &suite) const;
  llvm::Error saveOriginals();
  llvm::Error checkProbes();
  llvm::Error build(EffectLinkage linkage);
  llvm::Error runBaseline();
  llvm::Error reportOnTests();
  void describeIdentity();
  void removeUnusedFiles() const;

  Observer &observer;
  Descriptor lock;
  Layout paths;
  CampaignPlan current;
  FileDigests files;
  std::string sourceTimes;
  std::optional<Workspace> shared;
  Workers workers;
};

} // namespace guimut
