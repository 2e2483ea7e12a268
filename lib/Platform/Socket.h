// A stream of bytes between guimut and a program on the same machine. Each wait ends early at an
// interrupt (Platform/Interrupt.h), which the caller must then look for.
#pragma once

#include "Platform/Descriptor.h"
#include "Support/Files.h"

#include <optional>

namespace guimut {

class SocketConnection {
public:
  explicit SocketConnection(Descriptor socket) : socket(std::move(socket)) {}

  /// A peer that has gone is no error here: the next `receive` tells.
  void send(llvm::StringRef bytes) const;
  /// Lets the peer read the end of the stream. It can still answer.
  void finishSending() const;

  /// Whether bytes, or the end of the stream, arrived in time.
  bool awaitInput(double seconds) const;
  /// Appends what has arrived. False at the end of the stream.
  bool receive(std::string &bytes) const;

private:
  Descriptor socket;
};

class SocketListener {
public:
  /// Makes a socket at the path, which must be short and not yet exist.
  static llvm::Expected<SocketListener> open(const fs::path &path);

  /// Nothing if nobody connected in time.
  std::optional<SocketConnection> accept(double seconds) const;

private:
  explicit SocketListener(Descriptor socket) : socket(std::move(socket)) {}

  Descriptor socket;
};

} // namespace guimut
