// Harnesses such as lit pass on LD_PRELOAD and drop nearly every other variable. The relay is
// preloaded through a link in a run's folder, and answers getenv for what was dropped from a file
// beside that link.
#pragma once

#include <string_view>

namespace guimut::relay {

inline constexpr std::string_view libraryName = "libguimut-relay.so";
/// Holds NAME=VALUE entries, each ended by a zero byte, and then one more zero byte.
inline constexpr std::string_view fileSuffix = ".variables";

inline bool isRelayed(std::string_view name) {
  return name.starts_with("GUIMUT_") || name == "HOME" || name == "XAUTHORITY";
}

} // namespace guimut::relay
