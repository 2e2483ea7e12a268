#pragma once

#include <string>
#include <vector>

namespace guimut {

/// One property of one widget that differs between two versions, at its first differing step.
struct Mismatch {
  unsigned rank = 0;
  std::string widget;
  std::string widgetClass;
  /// "exists" for a missing or extra widget, and "step" for a missing or extra step.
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
  /// Why it is taken for noise.
  std::string reason;
  /// The widget is missing, extra or replaced, and visible.
  bool shown = false;
  /// What follows from this one, such as the neighbours that moved when a widget went.
  std::vector<Mismatch> consequences;
};

/// The three senses in which two versions can differ.
struct Aspects {
  /// What is on screen.
  bool visual = false;
  /// The widget tree and the flow of events.
  bool model = false;
  /// The state of the widgets after the events.
  bool behavioural = false;
};

/// The senses in which the real ones of these mismatches, and their consequences, differ.
Aspects differingAspects(const std::vector<Mismatch> &mismatches);

/// Equal for redundant mutants, which have the same real mismatches. Empty when none is real.
std::string redundancyKey(const std::vector<Mismatch> &mismatches);

} // namespace guimut
