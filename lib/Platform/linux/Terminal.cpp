#include "Platform/Terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

namespace guimut {

// llvm::sys::Process reads only the variable COLUMNS, which shells do not export.
std::optional<unsigned> terminalColumns(StandardStream stream) {
  const int descriptor = stream == StandardStream::Output ? STDOUT_FILENO : STDERR_FILENO;
  if (!isatty(descriptor))
    return std::nullopt;
  winsize size{};
  ioctl(descriptor, TIOCGWINSZ, &size);
  return size.ws_col;
}

} // namespace guimut
