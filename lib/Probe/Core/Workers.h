// What may go on in a driven program beside its GUI's thread, as far as /proc tells.
#pragma once

#include <map>
#include <string>

namespace guimut::probe {

/// A thread that waits for the processor or the disk counts too, so a loaded machine changes
/// nothing.
bool anotherThreadRuns();

/// The program's own threads and its child processes, each with a text that changes when it runs.
using Workers = std::map<std::string, std::string>;
Workers readWorkers();

/// Whether a worker has started or run since `before`, and is still there.
bool hasWokenWorker(const Workers &before);

/// Whether anything but a timer could change the GUI: a worker, a socket, a pipe or a watched file.
bool mayHearFromOutside();

} // namespace guimut::probe
