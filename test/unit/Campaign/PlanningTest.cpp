#include "Campaign/Selection.h"
#include "Platform/TemporaryFolder.h"
#include "Store/ResultStore.h"
#include "Support/Text.h"
#include "Workspace/Schemata.h"

#include <gmock/gmock.h>

#include <random>

namespace guimut {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Mutant mutantAt(const std::string &acronym, const std::string &file, unsigned line) {
  Site site;
  site.key = file + ":" + std::to_string(line);
  site.location = {file, line, 1, line + 1, 1};
  site.edits.push_back({file, 0, 0, "", "", false});
  Mutant mutant;
  mutant.id = acronym + "-" + site.key;
  mutant.acronym = acronym;
  mutant.site = std::make_shared<Site>(site);
  return mutant;
}

CampaignPlan randomPlan(std::mt19937 &random) {
  CampaignPlan plan;
  for (unsigned line = 1 + random() % 300; line > 0; --line)
    plan.mutants.push_back({.mutant = mutantAt(std::string(1, 'A' + random() % 5),
                                               std::to_string(random() % 7), line)});
  return plan;
}

TEST(Selection, ASampleGivesEachOperatorAndFileItsShare) {
  std::mt19937 random(1);
  for (unsigned round = 0; round < 100; ++round) {
    CampaignPlan plan = randomPlan(random);
    const unsigned size = 1 + random() % plan.mutants.size();
    plan.settings.sample = size;
    plan.settings.seed = round;
    cantFail(selectMutants(plan));
    std::map<std::string, double> surplus;
    for (const PlannedMutant &planned : plan.mutants) {
      const Mutant &mutant = planned.mutant;
      for (const std::string &group :
           {std::string(), mutant.acronym, mutant.acronym + mutant.site->location.file})
        surplus[group] += planned.selected - double(size) / plan.mutants.size();
    }
    EXPECT_NEAR(surplus[""], 0, 1e-6);
    for (const auto &[group, excess] : surplus)
      EXPECT_NEAR(excess, 0, 1) << group;
  }
}

TEST(Selection, ShardsPartitionTheSample) {
  std::mt19937 random(1);
  for (unsigned count = 1; count < 20; ++count) {
    CampaignPlan plan = randomPlan(random);
    plan.settings.sample = 50;
    cantFail(selectMutants(plan));
    std::map<std::string, int> runs;
    for (unsigned index = 1; index <= count; ++index) {
      CampaignPlan shard = plan;
      std::ranges::shuffle(shard.mutants, random);
      shard.settings.shard = {index, count};
      cantFail(selectMutants(shard));
      keepShard(shard);
      for (const PlannedMutant &planned : shard.mutants)
        runs[planned.mutant.id] += planned.selected;
    }
    for (const PlannedMutant &planned : plan.mutants)
      EXPECT_EQ(runs[planned.mutant.id], planned.selected);
  }
}

TEST(Schemata, BlamesTheSitesThatErrorsPointAt) {
  const std::vector<Mutant> mutants = {mutantAt("A", "src/a.cpp", 10),
                                       mutantAt("A", "src/a.cpp", 20),
                                       mutantAt("A", "src/data.cpp", 10)};
  EXPECT_THAT(blameSites("/w s/src/a.cpp:11:3: error: no\n../src/a.cpp:20:1: warning: hm", mutants),
              ElementsAre("src/a.cpp:10"));
  EXPECT_THAT(blameSites("\x1b[1ma.cpp:20:7:\x1b[m   required from here", mutants),
              ElementsAre("src/a.cpp:20"));
  EXPECT_THAT(blameSites("../src/a.cpp:3:1: fatal error: no", mutants),
              ElementsAre("src/a.cpp:10", "src/a.cpp:20"));
  EXPECT_THAT(blameSites("ld: undefined reference to `dlopen'", mutants), ElementsAre());
}

TEST(Recipe, MovesTheUsersOptionsIntoTheCopy) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const std::string root = folder.path();
  cantFail(writeFile(root + "/CMakeLists.txt", ""));
  cantFail(writeFile(root + "/out/CMakeCache.txt",
                     replaced("// a comment: x=y\r\n"
                              "FLAGS:STRING=-I@/inc -I@2/inc -I/mnt@\r\n"
                              "DOWNLOADS:PATH=@/out/_deps\n"
                              "CMAKE_TOOLCHAIN_FILE:FILEPATH=@/out/conan.cmake\n"
                              "STAMP:FILEPATH=@/out/stamp.txt\n"
                              "CMAKE_HOME_DIRECTORY:INTERNAL=@\n"
                              "CMAKE_CACHEFILE_DIR:INTERNAL=@/out\n",
                              "@", root)));
  cantFail(writeFile(root + "/out/conan.cmake", "# The toolchain\n"));
  cantFail(writeFile(root + "/out/stamp.txt", "An earlier stamp\n"));
  const BuildRecipe recipe = cantFail(makeRecipe(root, {}, root + "/out"));
  const std::string copy = workspaceToken;
  EXPECT_EQ(recipe.buildFolder, "out");
  EXPECT_THAT(recipe.options,
              Contains("-DFLAGS:STRING=-I" + copy + "/inc -I" + root + "2/inc -I/mnt" + root));
  EXPECT_THAT(recipe.options, Contains("-DDOWNLOADS:PATH=" + copy + "/out/_deps"));
  EXPECT_THAT(recipe.options,
              Contains("-DCMAKE_TOOLCHAIN_FILE:FILEPATH=" + root + "/out/conan.cmake"));
  EXPECT_THAT(recipe.options, Contains("-DSTAMP:FILEPATH=" + copy + "/out/stamp.txt"));
  EXPECT_EQ(recipe.seeds, FolderMap({{root + "/out/stamp.txt", copy + "/out/stamp.txt"}}));
  EXPECT_THAT(recipe.options, Not(Contains(HasSubstr("INTERNAL"))));
}

TEST(Store, NamesADamagedPlan) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const OutputLayout layout{folder.path()};
  CampaignPlan plan;
  plan.mutants = {{.mutant = mutantAt("A", "a", 1)}, {.mutant = mutantAt("A", "a", 2)}};
  cantFail(writePlan(layout, plan));
  EXPECT_EQ(cantFail(readPlan(layout)).mutants.size(), 2U);
  const std::string text = cantFail(readFile(layout.plan()));
  auto problemWith = [&](const std::string &damaged) {
    cantFail(writeFile(layout.plan(), damaged));
    return toString(readPlan(layout).takeError());
  };
  EXPECT_THAT(problemWith(text.substr(0, text.size() - 9)), HasSubstr("plan.jsonl:3:"));
  EXPECT_THAT(problemWith(text.substr(0, text.find('\n'))), HasSubstr("cut short"));
  EXPECT_THAT(problemWith(replaced(text, "\"version\":2", "\"version\":3")),
              HasSubstr("not version 2"));
}

} // namespace
} // namespace guimut
