// supervisor FOLDER COMMAND...: runs one command for guimut and sees that nothing of it survives.
// supervisor --serve [--landlock FOLDER...]: does so for each command that guimut sends.

#include "Platform/linux/Supervisor/Landlock.h"
#include "Platform/linux/Supervisor/Serve.h"
#include "Platform/linux/Supervisor/Supervise.h"

#include <cstdio>
#include <cstring>

#include <fcntl.h>

int main(int argc, char **argv) {
  using namespace guimut;
  const bool serves = argc > 1 && strcmp(argv[1], serveOption) == 0;
  if ((argc < 3 && !serves) || fcntl(supervisorSocket, F_SETFD, FD_CLOEXEC) != 0) {
    fputs("supervisor is a part of guimut, which starts it\n", stderr);
    return 2;
  }
  if (!serves)
    supervise(argv[1], argv + 2);
  else if (const int problem =
               argc > 2 ? restrictWithLandlock(argv + 3, !strcmp(argv[2], landlockOfflineOption))
                        : 0)
    report({.startError = problem});
  else
    serve();
  return 0;
}
