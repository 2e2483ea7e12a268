#include "Suite/Runners/CTestListing.h"

#include "Model/JsonFields.h"

#include "llvm/ADT/STLExtras.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using Properties = std::map<std::string, std::vector<std::string>>;

/// The steps of the test "main", with a question mark after each that is optional.
std::string stepsOfMain(const std::vector<std::pair<std::string, Properties>> &suite) {
  llvm::json::Array tests;
  for (const auto &[name, properties] : suite) {
    llvm::json::Array listed;
    for (const auto &[key, value] : properties)
      listed.push_back(llvm::json::Object{{"name", key}, {"value", value}});
    llvm::json::Object test{{"name", name}, {"properties", std::move(listed)}};
    if (name != "unbuilt")
      test["command"] = llvm::json::Array{name};
    tests.push_back(std::move(test));
  }
  const std::string listing =
      "a script prints {this}\n{\n\"tests\":" + jsonText(std::move(tests)) + "}";
  std::string steps;
  for (const guimut::Test &test : cantFail(
           parseCTestListing(listing, [](const std::string &name) { return name != "excluded"; })))
    if (test.name == "main") {
      if (!test.status.isUsable())
        return test.status.reason;
      for (const Step &step :
           llvm::concat<const Step>(test.setup, llvm::ArrayRef(test.step), test.cleanup))
        steps += (steps.empty() ? "" : " ") + step.arguments.front() + (step.isOptional ? "?" : "");
    }
  return steps;
}

TEST(CTestListing, DependsOnlyOrders) {
  EXPECT_EQ(stepsOfMain({{"main", {{"DEPENDS", {"unbuilt", "excluded", "unknown", "second"}}}},
                         {"unbuilt", {}},
                         {"excluded", {}},
                         {"second", {{"DEPENDS", {"first"}}, {"FIXTURES_REQUIRED", {"its"}}}},
                         {"first", {}},
                         {"start", {{"FIXTURES_SETUP", {"its"}}}},
                         {"stop", {{"FIXTURES_CLEANUP", {"its"}}}}}),
            "start? first? second? main stop?");
}

TEST(CTestListing, AFixtureIsNeededEvenIfItIsExcluded) {
  const Properties user = {{"FIXTURES_REQUIRED", {"db"}}}, setup = {{"FIXTURES_SETUP", {"db"}}};
  EXPECT_EQ(stepsOfMain({{"main", user}, {"excluded", setup}}), "excluded main");
  EXPECT_THAT(stepsOfMain({{"main", user}, {"unbuilt", setup}}),
              testing::StartsWith("needs unbuilt, which is not built"));
}

TEST(CTestListing, CleanUpsKeepTheirOrderAndGetTheirOwnFixtures) {
  EXPECT_EQ(stepsOfMain({{"main", {{"FIXTURES_REQUIRED", {"db"}}}},
                         {"other", {{"FIXTURES_REQUIRED", {"db"}}}},
                         {"drop", {{"FIXTURES_CLEANUP", {"db"}}, {"DEPENDS", {"other", "dump"}}}},
                         {"dump", {{"FIXTURES_CLEANUP", {"db"}}, {"FIXTURES_REQUIRED", {"disk"}}}},
                         {"mount", {{"FIXTURES_SETUP", {"disk"}}}}}),
            "main mount dump drop");
}

} // namespace
} // namespace guimut
