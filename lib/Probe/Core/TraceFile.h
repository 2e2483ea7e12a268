#pragma once

#include "Probe/Core/Snapshot.h"

#include <ctime>
#include <string>
#include <sys/types.h>

namespace guimut::probe {

/// What a step's line says besides the widgets. Empty members are left out.
struct StepHeading {
  std::string event;
  std::string target;
  std::string function;
  std::string at;
};

/// One process's trace, in which each step holds only what changed.
class TraceFile {
public:
  explicit TraceFile(std::string toolkit);

  /// The file is made by the first step that has a widget.
  void write(StepHeading heading, Snapshot snapshot);
  /// Writes the last step again, with the pixels that have become known since.
  void amend(Snapshot snapshot);

  const Snapshot &lastSnapshot() const { return current; }
  const StepHeading &lastHeading() const { return heading; }

private:
  bool create();
  void writeLastLine();

  const std::string toolkit, stem, test;
  const time_t started = time(nullptr);
  std::string path;
  Snapshot previous, current;
  StepHeading heading;
  long step = -1;
  off_t lastLineStart = 0, end = 0;
};

} // namespace guimut::probe
