#include "TraceSpec.h"

#include "Analysis/Read/Readers.h"

#include <gtest/gtest.h>

#include <sstream>

namespace guimut {
namespace {

Trace readInto(const std::shared_ptr<TraceStorage> &storage, const TraceSpec &spec) {
  Trace trace;
  trace.storage = storage;
  std::istringstream input(spec.compactText());
  llvm::cantFail(readJsonTrace(input, Unfinished::Refuse, trace));
  return trace;
}

TEST(TraceStorage, HoldsOnceWhatTwoRunsHaveInCommon) {
  const auto storage = std::make_shared<TraceStorage>();
  const TraceSpec run = TraceSpec(2).with("Login/ok", "enabled", {false, true});
  const Trace first = readInto(storage, run.with("Login/name", "text", {"", "a"}));
  const Trace second = readInto(storage, run.with("Login/name", "text", {"", "b"}));
  EXPECT_EQ(first.find("Login/ok")->timelines.data(), second.find("Login/ok")->timelines.data());
  EXPECT_EQ(first.find("Login/name")->at("text", 1).text(), R"("a")");
  EXPECT_EQ(second.find("Login/name")->at("text", 1).text(), R"("b")");
}

TEST(TraceStorage, TellsTheSameValuesAtOtherStepsApart) {
  const Trace trace = readInto(std::make_shared<TraceStorage>(),
                               TraceSpec(3)
                                   .with("Login/early", "enabled", {false, true, true})
                                   .with("Login/late", "enabled", {false, false, true}));
  EXPECT_TRUE(trace.find("Login/early")->at("enabled", 1).isTrue());
  EXPECT_FALSE(trace.find("Login/late")->at("enabled", 1).isTrue());
}

TEST(TraceStorage, KeepsMoreTextsThanItIndexes) {
  TraceStorage storage;
  std::vector<const char *> saved(200'000);
  for (size_t number = 0; number < saved.size(); ++number)
    saved[number] = storage.save(std::to_string(number)).data();
  for (size_t number = 0; number < saved.size(); ++number)
    ASSERT_EQ(saved[number], std::to_string(number));
  EXPECT_EQ(storage.save("7").data(), saved[7]);
}

} // namespace
} // namespace guimut
