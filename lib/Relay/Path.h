#pragma once

#include "Protocol/Relay.h"

#include <climits>

#include <fcntl.h>

namespace guimut::relay {

/// The path to hand to the C library in place of the one that the program gave. Making one notes
/// the use. It allocates nothing and keeps errno, so it is safe wherever the wrapped call is.
class Path {
public:
  /// A relative path starts at the descriptor `folder`.
  Path(const char *given, Use use, int folder = AT_FDCWD) : Path(given, use, folder, false) {}
  /// For a call that follows a link at the end of the path.
  static Path opened(const char *given, Use use, int folder = AT_FDCWD) {
    return {given, use, folder, true};
  }
  Path(const Path &) = delete;
  Path &operator=(const Path &) = delete;

  operator const char *() const { return result; }
  bool isRedirected() const { return result == text; }

private:
  Path(const char *given, Use use, int folder, bool followsLast);
  bool resolve(const char *given, int folder);
  bool redirect(Use use);
  bool redirectThroughLinks(Use use, bool followsLast);
  bool replaceStart(std::string_view from, std::string_view to);

  const char *result;
  char text[PATH_MAX];
};

} // namespace guimut::relay
