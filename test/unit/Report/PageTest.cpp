#include "Sample.h"

#include "Analysis/Read/Readers.h"
#include "Report/Page/Page.h"
#include "Report/Page/PageData.h"
#include "Report/Page/ToolkitWindows.h"

#include <gtest/gtest.h>

#include <sstream>

namespace guimut::sample {
namespace {

TEST(Page, SummarisesTheMostUrgentFirst) {
  const PageData data = gatherPageData(campaign(), noRecords(), 10);
  EXPECT_EQ(jsonAt(data.summary, "project"), R"("shop")");
  EXPECT_EQ(jsonAt(data.summary, "files"), R"(["src/login.cpp"])");
  EXPECT_EQ(jsonAt(data.summary, "tests"), R"([["login",""],["clock","is flaky"]])");
  EXPECT_EQ(jsonAt(data.summary, "testLists"), R"(["login",""])");
  EXPECT_EQ(jsonAt(data.summary, "mutants 0"),
            R"({"cause":"ok.visible: true -> false","description":"change ok","file":0,)"
            R"("finding":0,"id":"SWI-2","label":"survived","operator":"SWI","outcome":"missed",)"
            R"("span":[20,3,20,9],"tests":0,"widget":1})");
  EXPECT_EQ(jsonAt(data.summary, "widgets 1"),
            R"({"name":"ok","paths":[],"scope":"build","window":null})");
  EXPECT_EQ(jsonAt(data.summary, "mutants 4 label"), R"("caught")");
  std::string order;
  for (size_t at = 0; at < data.details.size(); ++at)
    order += jsonAt(data.summary, "mutants " + std::to_string(at) + " id");
  EXPECT_EQ(order, R"("SWI-2""REW-3""MWA-4""SWI-5""REW-1""REW-6")");
}

TEST(Page, HasALineOfDetailsForEachMutant) {
  EXPECT_EQ(gatherPageData(campaign(), noRecords(), 10).details.at(0),
            R"({"function":"build","advice":"In the test login, at step 2 (click), check that )"
            R"(ok.visible is true. 'guimut strengthen' writes such checks, and puts them here.",)"
            R"("code":"","reason":[""],"mismatches":[["window/ok","visible",)"
            R"("true","false",0,false,"","login, step 2"]]})");
}

TEST(Page, ReadsNoTracesOfMutantsPastItsLimit) {
  Records records = noRecords();
  records.mutantTraces = [](const std::string &id) {
    ADD_FAILURE() << "read the traces of " << id;
    return Records::TraceList();
  };
  records.suggestions["SWI-2"] = {"Add this:", "QVERIFY(ok);\n"};
  EXPECT_EQ(jsonAt(gatherPageData(campaign(), records, 0).details.at(0), "code"),
            R"("QVERIFY(ok);\n")");
}

TEST(Page, OnlyTheStatusBarIsBelowTheContentsOfAWxFrame) {
  std::istringstream text(
      R"({"format":"guimut-trace","version":1,"test":"a","process":"a#0","toolkit":"wx"})"
      "\n"
      R"({"step":0,"event":"final","widgets":[{"path":"main","class":"wxFrame","properties":{}},)"
      R"({"path":"main/status","class":"wxStatusBar",)"
      R"("properties":{"visible":true,"width":90,"height":10}}]})"
      "\n");
  Trace trace;
  cantFail(readJsonTrace(text, Unfinished::Refuse, trace));
  EXPECT_EQ(windowsOf(trace)->heightAboveContents({&trace, 0}, *trace.find("main"), 35), 25);
}

TEST(Page, UsersTextCannotEndItsElement) {
  const Folder folder;
  Records records = noRecords();
  records.sources = folder.path;
  cantFail(writeFile(folder.path / "a, b:%.cpp", "\xef\xbb\xbf// <!-- </script>\n"));
  llvm::Expected<fs::path> file = writePage(awkwardCampaign(), records, folder.path);
  ASSERT_TRUE(static_cast<bool>(file)) << toString(file.takeError());
  const std::string page = cantFail(readFile(*file));
  auto block = [&](const std::string &id) {
    return llvm::StringRef(page).split("id=\"" + id + "\">").second.split("</script>").first.str();
  };
  EXPECT_EQ(jsonAt(block("summary"), "mutants 0 description"),
            R"("</script>&`[{%,\\n::x\\x1b\\xff")");
  EXPECT_EQ(block("sources"), R"("// \u003c!-- \u003c/script>\n")"
                              "\n");
}

} // namespace
} // namespace guimut::sample
