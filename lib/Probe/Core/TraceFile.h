#pragma once

#include "Probe/Core/Redaction.h"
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
  /// Writes the last step again, with what has become known since.
  void amend(Snapshot snapshot);
  /// Takes what has turned out to be secret out of the steps so far.
  void redact(const NewSecrets &secrets);

  const Snapshot &lastSnapshot() const { return current; }
  /// Whether `redact` has made the last snapshot's pixels worthless.
  bool hasLostPixels() const { return pixelsAreLost; }
  const StepHeading &lastHeading() const { return heading; }

private:
  bool create();
  void writeLastLine();

  const std::string toolkit, stem, test;
  const time_t started = time(nullptr);
  std::string path;
  Snapshot previous, current;
  /// Also those of steps that were written again, which the file no longer names.
  std::vector<SavedPicture> pictures;
  StepHeading heading;
  long step = -1;
  bool pixelsAreLost = false;
  off_t lastLineStart = 0, end = 0;
};

} // namespace guimut::probe
