// Keeps of generated tests only what repeats. Each is replayed from a fresh start in another time
// zone, on a loaded machine, and as it is; and again for as long as something had to be changed.
// Tests with values that may have repeated by chance get a dozen replays more.
#pragma once

#include "Explore/Replay.h"
#include "Explore/Selection.h"

namespace guimut {

struct SteadyingCounts {
  /// Steps that lost a label which changes from run to run, and steps that could not be kept.
  size_t repairedSteps = 0, cutSteps = 0;
  /// Values that were not the same each time.
  size_t droppedValues = 0;
  /// Tests that there was no time to replay, or that never ran the same way twice.
  size_t droppedTests = 0;
  /// After an interrupt. They are kept without their expectations.
  size_t uncheckedTests = 0;
};

enum class Condition { OtherTimeZone, Loaded, Plain };

/// The replays that a test must get through, the last two with nothing to change. The plain one
/// comes first, to tell what is random from what is a date.
inline constexpr Condition steadyingConditions[] = {Condition::Plain, Condition::OtherTimeZone,
                                                    Condition::Loaded};

/// Replays the tests under that condition, going on after a failure. If the round may stop, a test
/// that there was no time for has no result.
using ReplayRound = llvm::function_ref<llvm::Expected<std::vector<std::optional<ReplayResult>>>(
    llvm::ArrayRef<const GuiTest *> tests, Condition condition, bool mayStop)>;

/// If a round fails, the tests that had not passed yet stay without their expectations.
llvm::Error keepWhatRepeats(std::vector<NamedTest> &tests, ReplayRound round,
                            SteadyingCounts &counts);

/// A value for TZ in which the date, the hour and the minute are all others than here and now.
std::string otherTimeZone();

} // namespace guimut
