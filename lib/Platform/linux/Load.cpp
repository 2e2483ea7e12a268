#include "Platform/Load.h"

#include <cstdio>
#include <fstream>
#include <string>

#include <sched.h>
#include <unistd.h>

namespace guimut {

double idleCoreSeconds() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
    return 0;
  std::ifstream statistics("/proc/stat");
  double ticks = 0;
  for (std::string line; std::getline(statistics, line) && line.starts_with("cpu");) {
    unsigned core = 0;
    double idle = 0;
    // The first line, with a space after "cpu", sums up all cores.
    if (!line.starts_with("cpu ") &&
        sscanf(line.c_str(), "cpu%u %*f %*f %*f %lf", &core, &idle) == 2 &&
        CPU_ISSET(core, &allowed))
      ticks += idle;
  }
  return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

} // namespace guimut
