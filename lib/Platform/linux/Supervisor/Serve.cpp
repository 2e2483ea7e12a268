#include "Platform/linux/Supervisor/Serve.h"

#include "Platform/linux/Supervisor/Supervise.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace guimut {
namespace {

bool receive(SupervisorRequest &request) {
  char byte = 0;
  iovec data = {&byte, 1};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof request)];
  msghdr message = {nullptr, 0, &data, 1, control, sizeof control, 0};
  if (recvmsg(supervisorSocket, &message, MSG_CMSG_CLOEXEC) != 1 || !CMSG_FIRSTHDR(&message))
    return false;
  memcpy(&request, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof request);
  return true;
}

void runRequest(const SupervisorRequest &request) {
  setsid();
  dup2(request.output, STDOUT_FILENO);
  dup2(request.output, STDERR_FILENO);
  dup3(request.socket, supervisorSocket, O_CLOEXEC);
  const size_t size = lseek(request.command, 0, SEEK_END);
  char *text = static_cast<char *>(
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, request.command, 0));
  auto **words = static_cast<char **>(calloc(size + 2, sizeof text));
  if (text == MAP_FAILED || !words)
    return report({.startError = errno});
  // A null pointer ends the arguments, and another the variables.
  const int gap = 2 + atoi(text);
  int count = 0;
  for (char *word = text; word < text + size; word += strlen(word) + 1) {
    count += count == gap;
    words[count++] = word;
  }
  environ = words + gap + 1;
  supervise(words[1], words + 2);
}

} // namespace

void serve() {
  report({});
  for (SupervisorRequest request{}; receive(request);) {
    if (fork() == 0) {
      runRequest(request);
      _exit(0);
    }
    close(request.command);
    close(request.socket);
    close(request.output);
  }
  while (wait(nullptr) > 0) {
  }
}

} // namespace guimut
