#include "Platform/Socket.h"

#include "Platform/Interrupt.h"
#include "Support/Error.h"

#include "llvm/Support/Errno.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace guimut {

static bool becomesReadable(const Descriptor &socket, double seconds) {
  pollfd events[] = {{socket.get(), POLLIN, 0}, {interruptDescriptor(), POLLIN, 0}};
  return poll(events, 2, static_cast<int>(seconds * 1000)) > 0 && events[0].revents;
}

void SocketConnection::send(llvm::StringRef bytes) const {
  ::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void SocketConnection::finishSending() const { shutdown(socket.get(), SHUT_WR); }

bool SocketConnection::awaitInput(double seconds) const { return becomesReadable(socket, seconds); }

bool SocketConnection::receive(std::string &bytes) const {
  char buffer[1 << 16];
  const ssize_t size = recv(socket.get(), buffer, sizeof buffer, 0);
  if (size > 0)
    bytes.append(buffer, size);
  return size > 0;
}

llvm::Expected<SocketListener> SocketListener::open(const fs::path &path) {
  sockaddr_un address{AF_UNIX, {}};
  if (path.native().copy(address.sun_path, sizeof address.sun_path) == sizeof address.sun_path)
    return makeError("the path of the temporary folder is too long for a socket: " + path.string());
  Descriptor made(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (bind(made.get(), reinterpret_cast<sockaddr *>(&address), sizeof address) != 0 ||
      listen(made.get(), 0) != 0)
    return makeError("cannot listen at " + path.string() + ": " + llvm::sys::StrError());
  return SocketListener(std::move(made));
}

std::optional<SocketConnection> SocketListener::accept(double seconds) const {
  if (!becomesReadable(socket, seconds))
    return std::nullopt;
  Descriptor accepted(accept4(socket.get(), nullptr, nullptr, SOCK_CLOEXEC));
  return accepted ? std::optional(SocketConnection(std::move(accepted))) : std::nullopt;
}

} // namespace guimut
