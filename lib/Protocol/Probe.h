// lib/Protocol defines, once, each name and record that passes between guimut and its code inside
// the user's processes. Both sides include these headers, so they depend on nothing but the
// standard library, and do no I/O.
//
// This header has the variables by which guimut tells the probes in a process tree what to do, and
// the files in which they answer beside their traces (Protocol/Trace.h).
#pragma once

#include <algorithm>
#include <string_view>

namespace guimut::probe {

/// The library to preload. It loads a toolkit's probe from its own folder, under a name that is
/// made of libraryPrefix, "qt5" or the like, and librarySuffix.
inline constexpr const char *loaderName = "libguimut-probe.so";
inline constexpr const char *libraryPrefix = "libguimut-probe-";
inline constexpr const char *librarySuffix = ".so";

/// A folder with the loader and the probes, to be used in place of guimut's own.
inline constexpr const char *folderVariable = "GUIMUT_PROBE_FOLDER";

/// The path of each trace, up to the process's name. Without it the probe stays out.
inline constexpr const char *traceStemVariable = "GUIMUT_PROBE_TRACE";
inline constexpr const char *testVariable = "GUIMUT_PROBE_TEST";
inline constexpr const char *picturesVariable = "GUIMUT_PROBE_PICTURES";
/// A folder of pictures from earlier runs. Those are named in the trace, and not saved again.
inline constexpr const char *knownPicturesVariable = "GUIMUT_PROBE_KNOWN_PICTURES";
/// Texts and what stands for them, in turn, each ended by aliasTerminator. A text that does not
/// start with '/' is a secret: its alias is recorded as "$SECRET(alias)" unless it holds that mask.
inline constexpr const char *aliasesVariable = "GUIMUT_PROBE_ALIASES";
inline constexpr char aliasTerminator = '\x1f';
/// A file to which the probe appends each password that it sees, ended by a zero byte. One that is
/// typed key by key comes with all its beginnings.
inline constexpr const char *secretsVariable = "GUIMUT_PROBE_SECRETS";
/// What is recorded in the place of a password, whatever its length.
inline constexpr const char *secretMask = "$SECRET";

/// Whether a password is made of letters and spaces alone.
inline bool isProse(std::string_view password) {
  return std::ranges::all_of(password, [](unsigned char byte) {
    return byte >= 0x80 || byte == ' ' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
  });
}

/// Whether a password is too odd to occur in a text by chance.
inline bool isUnmistakable(std::string_view password) {
  const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
  return std::ranges::count_if(password, startsCharacter) >= (isProse(password) ? 9 : 6);
}

/// A Unix socket on which guimut waits to drive the program: see Protocol/RemoteControl.h.
inline constexpr const char *socketVariable = "GUIMUT_PROBE_SOCKET";
/// What the answers there should hold besides the widgets.
inline constexpr const char *detailVariable = "GUIMUT_PROBE_DETAIL";
/// Set when nobody will read the trace of a driven program, which saves reading its pixels.
inline constexpr const char *untracedVariable = "GUIMUT_PROBE_UNTRACED";

/// A probe must not write to the program's output, so it reports problems in this file beside the
/// traces.
inline constexpr const char *problemsExtension = ".problems";

} // namespace guimut::probe
