// The plan is JSON Lines: a header, then a line per mutant. That keeps memory flat when there are
// tens of thousands, and lets a lit test find its own without parsing the rest.

#include "Campaign/Plan.h"

#include "Campaign/JsonFields.h"
#include "Model/MutantJson.h"
#include "Model/SiteJson.h"

#include <fstream>

namespace guimut {

namespace json = llvm::json;

static json::Value toJSON(Oracle oracle) { return oracle == Oracle::State ? "state" : "tests"; }

static bool fromJSON(const json::Value &value, Oracle &oracle, json::Path) {
  oracle = value.getAsString() == "state" ? Oracle::State : Oracle::Tests;
  return true;
}

static constexpr auto planFields = [](auto &plan, auto field) {
  field("root", plan.root);
  field("jobs", plan.jobs);
  field("tests", plan.tests);
  field("skipped", plan.skipped);
  field("identity", plan.identity);
  field("sampled", plan.sampled);
  field("merged", plan.merged);
  field("build", plan.recipe.command);
  field("cmake_source", plan.recipe.sourceFolder);
  field("cmake_build", plan.recipe.buildFolder);
  field("cmake_generator", plan.recipe.generator);
  field("cmake_options", plan.recipe.options);
  field("cmake_targets", plan.recipe.targets);
  field("environment", plan.settings.environment);
  field("window_manager", plan.settings.windowManager);
  field("screen", plan.settings.screen);
  field("oracle", plan.settings.oracle);
  field("no_state", plan.settings.noState);
  field("no_pictures", plan.settings.noPictures);
  field("bundle", plan.settings.bundle);
  field("budget", plan.settings.budget);
  field("shard", plan.settings.shard.index);
  field("shards", plan.settings.shard.count);
  field("timeout_floor", plan.settings.timeoutFloor);
  field("timeout_factor", plan.settings.timeoutFactor);
  field("max_log_size", plan.settings.maxLogSize);
  field("max_trace_size", plan.settings.maxTraceSize);
  field("max_kept_size", plan.settings.maxKeptSize);
};

static constexpr auto plannedFields = [](auto &planned, auto field) {
  field("id", planned.mutant.id);
  field("operator", planned.mutant.acronym);
  field("description", planned.mutant.description);
  field("folder", planned.mutant.operatorFolder);
  field("tolerated", planned.mutant.tolerated);
  field("ignored", planned.mutant.ignoreReason);
  field("selected", planned.selected);
  field("own_build", planned.ownBuild);
};

llvm::Error writePlan(const Layout &layout, const CampaignPlan &plan) {
  json::Object header = writeFields(plan, planFields);
  header["mutants"] = plan.mutants.size();
  std::string text = formatStored("guimut-campaign", std::move(header));
  for (const PlannedMutant &planned : plan.mutants) {
    json::Object fields = writeFields(planned, plannedFields);
    fields["site"] = *planned.mutant.site;
    text += jsonText(std::move(fields)) + "\n";
  }
  return writeFile(layout.plan(), text);
}

static llvm::Error readPlannedMutant(llvm::StringRef line, CampaignPlan &plan) {
  llvm::Expected<json::Value> value = json::parse(line);
  if (!value)
    return value.takeError();
  PlannedMutant planned;
  Site site;
  json::Path::Root root;
  if (!readFields(*value, planned, root, plannedFields) ||
      !json::ObjectMapper(*value, root).map("site", site))
    return root.getError();
  const bool sameSite = !plan.mutants.empty() && plan.mutants.back().mutant.site->key == site.key;
  planned.mutant.site =
      sameSite ? plan.mutants.back().mutant.site : std::make_shared<Site>(std::move(site));
  plan.mutants.push_back(std::move(planned));
  return llvm::Error::success();
}

llvm::Expected<CampaignPlan> readPlan(const Layout &layout,
                                      const std::optional<std::string> &onlyId) {
  std::ifstream file(layout.plan());
  if (!file)
    return makeError("there is no campaign in " + layout.output.string() +
                     "; run one with guimut run");
  CampaignPlan plan;
  unsigned lines = 1, announced = 0;
  auto damaged = [&](const std::string &how) {
    return makeError(layout.plan().string() + ":" + llvm::Twine(lines) + ": " + how +
                     "; run the campaign again");
  };
  std::string line;
  std::getline(file, line);
  if (llvm::Error failure =
          parseStored(line, "guimut-campaign", plan, [&](CampaignPlan &read, auto field) {
            planFields(read, field);
            field("mutants", announced);
          }))
    return damaged(toString(std::move(failure)));
  const std::string wanted = "\"id\":" + jsonText(onlyId.value_or(""));
  while (std::getline(file, line)) {
    ++lines;
    if (!onlyId || line.find(wanted) != std::string::npos)
      if (llvm::Error failure = readPlannedMutant(line, plan))
        return damaged(toString(std::move(failure)));
  }
  if (lines - 1 != announced)
    return damaged("the file is cut short");
  return plan;
}

} // namespace guimut
