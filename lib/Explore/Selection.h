// Makes the runs of an exploration into a suite that is small enough to review.
#pragma once

#include "Explore/Event.h"

namespace guimut {

struct NamedTest {
  GuiTest test;
  bool isWalk = false;
  /// The file's name without its ending, and a sentence on what the test adds.
  std::string name = {}, purpose = {};
};

/// Drops each test, and the end of each, that adds no path of up to `length` events and no
/// expectation to the others.
void dropWhatAddsNothing(std::vector<NamedTest> &tests, unsigned length);

/// Takes expectations of one property each. What the suite has expected before is cut down to a
/// few for each event, and those of one widget become one step.
void thinExpectations(std::vector<NamedTest> &tests);

/// Names each test for the events that it is the first to perform.
void nameTests(std::vector<NamedTest> &tests);

} // namespace guimut
