#pragma once

#include "Protocol/Probe.h"

#include <climits>
#include <cstdio>
#include <cstdlib>

namespace guimut::probe {

/// Tells guimut why this process goes unrecorded. Needs libc alone, as the loader does.
inline void reportProblem(const char *problem, const char *detail) {
  const char *stem = getenv(traceStemVariable);
  if (!stem)
    return;
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s%s", stem, problemsExtension);
  if (FILE *file = fopen(path, "ae")) {
    fprintf(file, "%s: %s\n", problem, detail);
    fclose(file);
  }
}

} // namespace guimut::probe
