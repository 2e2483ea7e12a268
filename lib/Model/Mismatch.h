#pragma once

#include <string>
#include <vector>

namespace guimut {

/// One property of one widget that differs between two versions, at its first differing step.
struct Mismatch {
  unsigned rank = 0;
  std::string widget;
  std::string widgetClass;
  /// "exists" for a missing or extra widget.
  std::string property;
  std::string test;
  std::string process;
  /// The baseline's step, its event, and where the test stood then, if the trace says.
  unsigned step = 0;
  std::string event;
  std::string function;
  std::string at;
  /// The two values, as JSON text.
  std::string expected;
  std::string actual;
  /// In nats: over all values of the baseline, and over its repeats of this step.
  double entropy = 0;
  double repeatEntropy = 0;
  bool noise = false;
  /// What follows from this one, such as the neighbours that moved when a widget went.
  std::vector<Mismatch> consequences;
};

} // namespace guimut
