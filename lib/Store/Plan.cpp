// The plan is JSON Lines: a header, then a line per mutant. That keeps memory flat when there are
// tens of thousands, and lets a lit test find its own without parsing the rest.

#include "Store/Plan.h"

#include "Config/Properties.h"
#include "Model/JsonFields.h"
#include "Model/MutantJson.h"
#include "Model/SiteJson.h"
#include "Store/Relocation.h"
#include "Support/Text.h"

#include <fstream>

namespace guimut {

namespace json = llvm::json;

/// Version 1 also held what is now in the file of commands.
static constexpr int planVersion = 2;

static constexpr auto extentFields = [](auto &extent, auto field) {
  field("operators", extent.acronyms);
  field("paths", extent.paths);
  field("files", extent.files);
};

static json::Value toJSON(const ScanExtent &extent) { return writeFields(extent, extentFields); }

static bool fromJSON(const json::Value &value, ScanExtent &extent, json::Path path) {
  return readFields(value, extent, path, extentFields);
}

static constexpr auto planFields = [](auto &plan, auto field) {
  field("root", plan.root);
  field("jobs", plan.jobs);
  field("skipped", plan.skipped);
  field("extent", plan.extent);
  field("of_changes", plan.isOfChanges);
  field("identity", plan.identity);
  field("sampled", plan.sampled);
  field("merged", plan.merged);
  visitSettings<SavedInPlan>(plan.settings, field);
};

static constexpr auto commandFields = [](auto &plan, auto field) {
  field("tests", plan.tests);
  visitSettings<SavedPrivately>(plan.settings, field);
  field("root", plan.recipe.root);
  field("top", plan.recipe.top);
  field("user_sources", plan.recipe.userSources);
  field("user_builds", plan.recipe.userBuilds);
  field("build", plan.recipe.command);
  field("package_folders", plan.recipe.packageFolders);
  field("tool_folders", plan.recipe.toolFolders);
  field("build_system", plan.recipe.system);
  field("build_tool", plan.recipe.tool);
  field("build_origin", plan.recipe.origin);
  field("project_file", plan.recipe.projectFile);
  field("configuration", plan.recipe.configuration);
  field("preset_options", plan.recipe.presetOptions);
  field("build_environment", plan.recipe.environment);
  field("cmake_source", plan.recipe.sourceFolder);
  field("cmake_build", plan.recipe.buildFolder);
  field("cmake_generator", plan.recipe.generator);
  field("cmake_options", plan.recipe.options);
  field("cmake_targets", plan.recipe.targets);
  field("seeds", plan.recipe.seeds);
  field("allow_write", plan.recipe.permissions.write);
  field("allow_network", plan.recipe.permissions.network);
  field("no_sandbox", plan.recipe.permissions.noSandbox);
  field("secrets", plan.recipe.secrets);
  field("parsing_flags", plan.parsingFlags);
  field("built_targets", plan.builtTargets);
  field("database", plan.database);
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

llvm::Error writePlan(const OutputLayout &layout, const CampaignPlan &plan) {
  json::Object header = writeFields(plan, planFields);
  header["mutants"] = plan.mutants.size();
  header["output"] = validUtf8(realPath(layout.output).native());
  if (!plan.settings.only.empty())
    header["only"] = plan.settings.only;
  llvm::json::Array tests;
  for (const Test &test : plan.tests)
    tests.push_back(TestSummary{test});
  header["tests"] = std::move(tests);
  std::string text = formatStored("guimut-campaign", std::move(header), planVersion);
  for (const PlannedMutant &planned : plan.mutants) {
    json::Object fields = writeFields(planned, plannedFields);
    fields["site"] = *planned.mutant.site;
    text += jsonText(std::move(fields)) + "\n";
  }
  removeTree(layout.newMisses());
  return writeFile(layout.plan(), text);
}

llvm::Error writeCommands(const OutputLayout &layout, const CampaignPlan &plan) {
  json::Object fields = writeFields(plan, commandFields);
  fields["output"] = validUtf8(layout.output.native());
  return writeFile(layout.commands(), formatStored("guimut-commands", std::move(fields)));
}

/// Gives where the output folder was when they were written, or nothing if they are lost.
static std::optional<fs::path> addCommands(const OutputLayout &layout, CampaignPlan &plan) {
  std::optional<std::string> output;
  if (errorToBool(parseStored(readFileOrEmpty(layout.commands()), "guimut-commands", plan,
                              [&](CampaignPlan &read, auto field) {
                                commandFields(read, field);
                                field("output", output);
                              })))
    return std::nullopt;
  return output.value_or(layout.output);
}

static bool haveSameFingerprints(llvm::ArrayRef<Test> some, llvm::ArrayRef<Test> others) {
  return std::ranges::equal(some, others, {}, &Test::fingerprint, &Test::fingerprint);
}

std::optional<SavedCommands> recallCommands(const OutputLayout &layout) {
  CampaignPlan plan;
  const std::optional<fs::path> output = addCommands(layout, plan);
  return output ? std::optional(SavedCommands{std::move(plan), *output}) : std::nullopt;
}

std::vector<Test> recallTests(const OutputLayout &layout) {
  std::vector<Test> whole = recallCommands(layout).value_or(SavedCommands()).plan.tests;
  // The results may have been restored without their workspace, or beside another's.
  std::optional<CampaignPlan> plan = expectedToOptional(readPlan(layout, /*onlyId=*/""));
  return plan && !haveSameFingerprints(plan->tests, whole) ? std::move(plan->tests) : whole;
}

llvm::Error readCommands(const OutputLayout &layout, CampaignPlan &plan) {
  const std::vector<Test> planned = plan.tests;
  const std::optional<fs::path> output = addCommands(layout, plan);
  if (!output || !haveSameFingerprints(planned, plan.tests))
    return makeError("the workspace in " + layout.output.string() +
                     " is gone, or is of another campaign; prepare the campaign again");
  if (*output != layout.output || plan.recipe.root != plan.root)
    return makeError("the workspace in " + layout.output.string() +
                     " was built for another path; prepare the campaign again");
  return llvm::Error::success();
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

llvm::Expected<CampaignPlan> readPlan(const OutputLayout &layout,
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
  std::vector<TestSummary> tests;
  std::optional<std::string> output;
  std::optional<Settings::Strings> only;
  std::string line;
  std::getline(file, line);
  if (llvm::Error failure = parseStored(
          line, "guimut-campaign", plan,
          [&](CampaignPlan &read, auto field) {
            planFields(read, field);
            field("mutants", announced);
            field("tests", tests);
            field("output", output);
            field("only", only);
          },
          planVersion))
    return damaged(toString(std::move(failure)));
  for (TestSummary &summary : tests)
    plan.tests.push_back(std::move(summary.test));
  const std::string wanted = "\"id\":" + jsonText(onlyId.value_or(""));
  while (std::getline(file, line)) {
    ++lines;
    if (!onlyId || line.find(wanted) != std::string::npos)
      if (llvm::Error failure = readPlannedMutant(line, plan))
        return damaged(toString(std::move(failure)));
  }
  if (lines - 1 != announced)
    return damaged("the file is cut short");
  plan.settings.only = only.value_or(Settings::Strings());
  const fs::path here = realPath(layout.output);
  plan.root = findProjectRoot(plan, here, output.value_or(here));
  return plan;
}

} // namespace guimut
