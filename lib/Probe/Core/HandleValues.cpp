#include "Probe/Core/HandleValues.h"

#include <algorithm>
#include <csetjmp>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unordered_set>

namespace guimut::probe {

using inspection::Handles;
using inspection::HandleValue;

static sigjmp_buf nextHandle;
static volatile sig_atomic_t lastFault;

/// Those that have hung once. They would take their time again at every place.
static std::unordered_set<int> &hanging() {
  static auto &handles = *new std::unordered_set<int>;
  return handles;
}

static HandleValue evaluateOne(const Handles &handles, int handle,
                               const std::function<void(void *)> &touch) {
  constexpr itimerval limit = {{}, {0, 200'000}}, none = {};
  if (sigsetjmp(nextHandle, 1))
    return {};
  HandleValue value = {};
  setitimer(ITIMER_REAL, &limit, nullptr);
  try {
    handles.read(handles.reader, handle, value);
    if (value.kind == HandleValue::Object)
      touch(value.object);
  } catch (...) {
    value = {};
  }
  setitimer(ITIMER_REAL, &none, nullptr);
  return value;
}

[[noreturn]] static void evaluateInCopy(const std::vector<const Handles *> &variables,
                                        const std::function<void(void *)> &touch, int pipe) {
  // The connection to the display and the test's output are shared with the real process.
  constexpr int mostDescriptors = 256;
  const int nowhere = open("/dev/null", O_RDWR);
  for (int descriptor = 0; descriptor < mostDescriptors; ++descriptor)
    if (descriptor != pipe && fcntl(descriptor, F_GETFD) >= 0)
      dup2(nowhere, descriptor);
  for (const int fault : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGALRM})
    signal(fault, [](int number) {
      lastFault = number;
      siglongjmp(nextHandle, 1);
    });
  for (const Handles *variable : variables)
    for (int at = 0; at < variable->count; ++at) {
      const int handle = variable->first + at;
      if (hanging().contains(handle))
        continue;
      lastFault = 0;
      const HandleValue value = evaluateOne(*variable, handle, touch);
      const EvaluatedHandle one = {
          handle, variable, value,
          value.kind == HandleValue::Object ? *static_cast<void **>(value.object) : nullptr};
      // An empty value stands for a hang.
      const bool isEmpty = one.value.kind == HandleValue::Nothing;
      if (isEmpty && at == 0 && variable->startsWithObject)
        break;
      if ((!isEmpty || lastFault == SIGALRM) && write(pipe, &one, sizeof one) < 0)
        break;
    }
  _exit(0);
}

/// An accessor may have made its object in the copy. Here that memory is free, or not mapped.
static bool existsHere(const EvaluatedHandle &one) {
  const int memory = open("/proc/self/mem", O_RDONLY | O_CLOEXEC);
  const void *firstWord = nullptr;
  const bool isRead = pread(memory, static_cast<void *>(&firstWord), sizeof firstWord,
                            reinterpret_cast<off_t>(one.value.object)) > 0;
  close(memory);
  return isRead && firstWord == one.virtualTable;
}

std::vector<EvaluatedHandle> evaluateHandles(const Handles *handles,
                                             const std::function<void(void *)> &touch) {
  std::vector<const Handles *> variables;
  for (; handles; handles = handles->earlier)
    variables.push_back(handles);
  std::ranges::reverse(variables);
  int ends[2];
  if (variables.empty() || pipe2(ends, O_CLOEXEC) != 0)
    return {};
  const pid_t copy = fork();
  if (copy == 0)
    evaluateInCopy(variables, touch, ends[1]);
  close(ends[1]);

  constexpr int mostMilliseconds = 2000;
  std::vector<EvaluatedHandle> values;
  for (pollfd reading = {ends[0], POLLIN, 0};;) {
    const int ready = poll(&reading, 1, mostMilliseconds);
    if (ready < 0 && errno == EINTR)
      continue;
    EvaluatedHandle one = {};
    if (ready <= 0 || read(ends[0], &one, sizeof one) != sizeof one)
      break;
    if (one.value.kind == HandleValue::Nothing)
      hanging().insert(one.handle);
    else if (one.value.kind != HandleValue::Object || existsHere(one))
      values.push_back(one);
  }
  close(ends[0]);
  if (copy > 0) {
    kill(copy, SIGKILL);
    waitpid(copy, nullptr, 0);
  }
  return values;
}

} // namespace guimut::probe
