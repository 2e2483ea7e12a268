#pragma once

#include "Analysis/Pair/TraceDiff.h"

// Signs that a value depends on when it was read. They matter where the runs of the original happen
// to agree, as quick runs do on a clock.

namespace guimut {

/// The reference's values of what differs, or null if it has none.
const Timeline *referenceTimeline(const Trace &reference, const Difference &difference);

/// The shape of the two values, if they differ in their digits alone.
std::optional<std::string> sharedShape(const Span &span);

/// Whether values of this shape read as a time, a date or a duration.
bool looksLikeTime(llvm::StringRef shape);

/// Each value shows the time of day at which its own trace was recorded, and nothing else differs.
bool showsWallClock(const Span &span, const Trace &reference, const Trace &other);

/// The property only ever counts up by one, as elapsed seconds do.
bool countsUp(const Timeline &timeline, llvm::StringRef shape);

bool isOneTickApart(const Span &span);

/// The other run makes a change of the reference early or late, and the two then agree.
bool isLag(const Timeline *timeline, const Difference &difference, const Span &span);

} // namespace guimut
