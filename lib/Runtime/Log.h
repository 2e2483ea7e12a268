// What a mutated program tells guimut. Each process appends lines to a file of its own under
// GUIMUT_LOG as things happen, so a crash loses nothing.
#ifndef GUIMUT_RUNTIME_LOG_H
#define GUIMUT_RUNTIME_LOG_H

#include "../Protocol/Runtime.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace guimut {

/// <unistd.h> would take names such as `link` and `pause`, which a program may have given away.
int processId() __asm__("getpid");

/// Whether this copy of the runtime sees the line for the first time. Sites run in loops and
/// listeners fire all day, while the log needs each fact once.
inline bool isNewLogLine(const char *line) {
  // A fixed table has no destructor, so sites can still run while the program exits.
  enum { Capacity = 1 << 15, LongestSearch = 64 };
  static unsigned long long seen[Capacity];
  unsigned long long hash = 14695981039346656037ULL;
  for (; *line; ++line)
    hash = (hash ^ static_cast<unsigned char>(*line)) * 1099511628211ULL;
  for (unsigned step = 0; step < LongestSearch; ++step) {
    const unsigned long long before =
        __sync_val_compare_and_swap(&seen[(hash + step) % Capacity], 0ULL, hash);
    if (before == 0 || before == hash)
      return before == 0;
  }
  return true;
}

/// Null if nobody asks for a log.
inline const char *logFolder() {
  const char *folder = getenv(runtime::logVariable);
  return folder && *folder ? folder : nullptr;
}

inline FILE *openInLogFolder(const char *extension, const char *mode) {
  const char *folder = logFolder();
  if (!folder)
    return nullptr;
  char path[4096];
  snprintf(path, sizeof path, "%s/%d%s", folder, processId(), extension);
  return fopen(path, mode);
}

inline void appendToLog(const char *fact, const char *subject, const char *reason = "") {
  if (!logFolder())
    return;
  char line[512];
  const char separator[] = {runtime::fieldSeparator, '\0'};
  snprintf(line, sizeof line, "%s%s%s%s%s", fact, separator, subject, *reason ? separator : "",
           reason);
  if (!isNewLogLine(line))
    return;
  const int errorOfProgram = errno;
  if (FILE *file = openInLogFolder(runtime::logExtension, "a")) {
    if (ftell(file) == 0)
      fprintf(file, "%s%s%s\n", runtime::logHeader, separator, runtime::logVersion);
    fprintf(file, "%s\n", line);
    fclose(file);
  }
  errno = errorOfProgram;
}

/// A mutant that is switched on, as its effect knows it. Protocol/Runtime.h says what its facts
/// mean.
class Mutation {
public:
  Mutation() : text() {}
  Mutation(const char *id, size_t length) : text() {
    memcpy(text, id, length < sizeof text ? length : sizeof text - 1);
  }

  const char *id() const { return text; }
  /// The id is a site's key, and the effect is to record that site's coverage.
  bool isCoverage() const { return !strchr(text, runtime::keySeparator); }

  void reached() const { appendToLog(runtime::fact::reached, text); }
  void begun() const { appendToLog(runtime::fact::begun, text); }
  void applied() const { appendToLog(runtime::fact::applied, text); }
  void refused(const char *reason) const { appendToLog(runtime::fact::refused, text, reason); }
  void exercised() const { appendToLog(runtime::fact::exercised, text); }
  void failed(const char *reason) const { appendToLog(runtime::fact::failed, text, reason); }

private:
  char text[runtime::longestId + 1];
};

} // namespace guimut

#endif
