#include "Platform/Interrupt.h"

#include <atomic>
#include <csignal>

#include <sys/eventfd.h>

namespace guimut {

static std::atomic<int> caughtSignal = 0;
static int interruptEvent = -1;

void catchInterrupts() {
  if (interruptEvent < 0)
    interruptEvent = eventfd(0, EFD_CLOEXEC);
  struct sigaction action{};
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  action.sa_handler = [](int signal) {
    caughtSignal = signal;
    eventfd_write(interruptEvent, 1);
  };
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // nohup keeps its meaning.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
    sigaction(SIGHUP, &action, nullptr);
}

void releaseInterrupts() {
  std::signal(SIGINT, SIG_DFL);
  std::signal(SIGTERM, SIG_DFL);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
    std::signal(SIGHUP, SIG_DFL);
}

int interruptSignal() { return caughtSignal; }

int interruptDescriptor() { return interruptEvent; }

} // namespace guimut
