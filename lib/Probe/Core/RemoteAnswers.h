// Spells the parts of an answer to guimut (Protocol/RemoteControl.h) as members of a JSON object.
#pragma once

#include "Probe/Core/InputDriver.h"

namespace guimut::probe {

/// Remembers what guimut has been told of the widgets, so that an answer holds only the changes.
class WidgetChanges {
public:
  void append(std::string &json, const Snapshot &snapshot, const std::vector<unsigned> &facts);

private:
  struct Told {
    std::string className;
    Properties properties;
    std::string picture;
    unsigned facts = 0;
    uint64_t paint = 0;
    unsigned long answer = 0, passwordChanges = 0;
  };

  std::unordered_map<std::string, Told> told;
  unsigned long answers = 0;
};

void appendWindows(std::string &json, const Snapshot &snapshot, const std::vector<unsigned> &facts);

/// All that a person could do now, and that an exploration should try.
void appendEvents(std::string &json, const Snapshot &snapshot, InputDriver &driver);

void appendPending(std::string &json, Timers &timers, bool hasWokenWorker);

} // namespace guimut::probe
