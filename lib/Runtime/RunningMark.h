// Evidence that a process ended while an effect ran, however it ended. The file PID.running under
// GUIMUT_LOG is mapped into memory, and a running effect has its mutant's id on one of its lines.
// The kernel keeps what was stored there, so this needs no signal handler and no write.
#ifndef GUIMUT_RUNTIME_RUNNING_MARK_H
#define GUIMUT_RUNTIME_RUNNING_MARK_H

#include "Log.h"

namespace guimut {

/// <sys/mman.h> would take names such as MAP_TYPE, which a program may have given away.
void *mapMemory(void *address, size_t size, int access, int flags, int file,
                long offset) __asm__("mmap");

/// No destructor ends the mark: an effect that an exception has left did not come to its end.
class RunningMark {
public:
  __attribute__((noinline)) void begin(const Mutation &mutation) {
    // Threads, forked children and other copies of the runtime share the lines.
    static char *const lines = mapLines(mutation);
    line = nullptr;
    for (size_t at = 0; lines && !line && at < Size; at += Width)
      if (__sync_bool_compare_and_swap(lines + at, ' ', *mutation.id()))
        line = lines + at;
    if (!line)
      return;
    process = processId();
    memcpy(line, mutation.id(), strlen(mutation.id()));
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
  }

  __attribute__((noinline)) void end() {
    // A child that was forked meanwhile must leave its parent's line alone.
    if (!line || process != processId())
      return;
    memset(line + 1, ' ', Width - 2);
    __atomic_store_n(line, ' ', __ATOMIC_RELEASE);
    line = nullptr;
  }

private:
  enum { Width = runtime::runningMarkWidth, Size = runtime::runningMarkLines * Width };

  static char *mapLines(const Mutation &mutation) {
    const int errorOfProgram = errno;
    FILE *file = openInLogFolder(runtime::runningMarkExtension, "a+");
    char *lines = nullptr;
    if (file) {
      // Written out, because a store into a hole would be a crash on a full disk.
      const bool isShort = fseek(file, 0, SEEK_END) != 0 || ftell(file) < Size;
      for (int at = 0; isShort && at < Size; at += Width)
        fprintf(file, "%*s\n", Width - 1, "");
      const int readAndWrite = 3, shared = 1;
      void *mapped = fflush(file) == 0
                         ? mapMemory(nullptr, Size, readAndWrite, shared, fileno(file), 0)
                         : nullptr;
      lines = reinterpret_cast<long>(mapped) == -1 ? nullptr : static_cast<char *>(mapped);
      fclose(file);
    }
    if (!lines)
      mutation.failed("a file under GUIMUT_LOG cannot be mapped into memory");
    errno = errorOfProgram;
    return lines;
  }

  char *line = nullptr;
  int process = 0;
};

/// Runs a step of guimut's own work, and with it whatever that step calls in the program.
template <class Step> void runMarked(const Mutation &mutation, Step step) {
  RunningMark mark;
  mark.begin(mutation);
  step();
  mark.end();
}

} // namespace guimut

#endif
