#pragma once

namespace guimut {

/// Forks a supervisor for each request, until guimut closes the socket. All the commands of one run
/// thus share one sandbox, as a test and its fixtures must.
void serve();

} // namespace guimut
