#include "TraceSpec.h"

#include "Protocol/Trace.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

std::string cutText(char letter, const std::string &hash) {
  return std::string(traceFormat::longestText, letter) + traceFormat::cutMark + hash + ")";
}

/// Two windows, whose pixels and long text have this value under the hash of this name.
TraceSpec hashed(const std::string &name, const std::string &value) {
  return TraceSpec()
      .with("Log", "pixels", {value})
      .with("Notes", "text", {cutText('a', value)})
      .hashedWith(name);
}

TEST(Hashes, OfOneKindAreCompared) {
  for (const char *name : {"", "xxh3"}) {
    const Comparison comparison = compare({hashed(name, "1")}, {hashed(name, "2")});
    EXPECT_THAT(realOf(comparison), testing::ElementsAre("Notes.text", "Log.pixels"));
    EXPECT_FALSE(comparison.skippedHashes);
  }
}

TEST(Hashes, OfDifferentKindsAreNotCompared) {
  for (const auto model : {AnalysisOptions::Model::Default, AnalysisOptions::Model::Paper}) {
    const Comparison comparison = compare({hashed("", "1")}, {hashed("xxh3", "2")}, {model});
    EXPECT_EQ(comparison.state, State::Same);
    EXPECT_TRUE(comparison.skippedHashes);
  }
}

TEST(Hashes, OfDifferentKindsLeaveTheStartOfALongTextCompared) {
  const TraceSpec changed = hashed("xxh3", "2").with("Notes", "text", {cutText('b', "2")});
  EXPECT_THAT(realOf(compare({hashed("", "1")}, {changed})), testing::ElementsAre("Notes.text"));
}

TEST(Hashes, AreNotComparedWithABaselineThatMixesKinds) {
  // One run of each kind cannot show that the pixels differ from run to run.
  const Comparison comparison =
      compare({hashed("xxh3", "1"), hashed("", "2")}, {hashed("xxh3", "3")});
  EXPECT_EQ(comparison.state, State::Same);
  EXPECT_TRUE(comparison.skippedHashes);
}

} // namespace
} // namespace guimut
