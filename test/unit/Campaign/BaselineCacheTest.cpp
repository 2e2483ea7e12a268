#include "Baseline/BaselineCache.h"
#include "Platform/TemporaryFolder.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

std::string traceText(const std::string &test, const std::string &pixels, bool enabled = true) {
  return R"({"format":"guimut-trace","version":1,"test":")" + test + "\"}\n" +
         R"({"step":0,"event":"show W","widgets":[{"path":"W","class":"Window","properties":)" +
         R"({"pixels":")" + pixels + R"(","enabled":)" + (enabled ? "true" : "false") + "}}]}\n";
}

TEST(BaselineCache, ComparesAlikeWhetherOrNotItKeepsTheTraces) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const OutputLayout layout = {folder.path()};
  std::vector<guimut::Test> tests(3);
  for (const auto [test, name] : llvm::zip(tests, std::array{"whole", "steady", "noisy"}))
    test.name = test.traces = name;
  tests[1].program = tests[2].program = "whole";
  for (const std::string run : {"1", "2"}) {
    cantFail(writeFile(layout.baseline() / "whole" / run / "a.jsonl", traceText("whole", "0")));
    cantFail(writeFile(layout.baseline() / "steady" / run / "a.jsonl", traceText("steady", "0")));
    cantFail(writeFile(layout.baseline() / "noisy" / run / "a.jsonl", traceText("noisy", run)));
  }
  for (const uint64_t mostKeptBytes : {0, 1 << 20}) {
    BaselineCache cache(layout, tests, mostKeptBytes);
    auto stateOf = [&](const std::string &text) {
      const fs::path file = folder.path() / "mutant.jsonl";
      cantFail(writeFile(file, text));
      return cantFail(cache.compare(
                          cantFail(loadTraces(file, Unfinished::Refuse, TracePart::Outline)), {}))
          .state;
    };
    for (const std::string test : {"steady", "whole"}) {
      EXPECT_EQ(stateOf(traceText(test, "3")), State::Same);
      EXPECT_EQ(stateOf(traceText(test, "0", /*enabled=*/false)), State::Differs);
    }
    EXPECT_EQ(stateOf(traceText("unknown", "0")), State::Unknown);
  }
}

} // namespace
} // namespace guimut
