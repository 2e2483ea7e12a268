// How guimut tells the probes in a process tree what to do.
#pragma once

namespace guimut::probe {

/// The path of each trace, up to the process's name. Without it the probe stays out.
inline constexpr const char *traceStemVariable = "GUIMUT_PROBE_TRACE";
inline constexpr const char *testVariable = "GUIMUT_PROBE_TEST";
inline constexpr const char *picturesVariable = "GUIMUT_PROBE_PICTURES";
/// Paths and what stands for them, in turn, each ended by aliasTerminator.
inline constexpr const char *aliasesVariable = "GUIMUT_PROBE_ALIASES";
inline constexpr char aliasTerminator = '\x1f';

/// A probe must not write to the program's output, so it complains in this file beside the traces.
inline constexpr const char *problemsExtension = ".problems";

} // namespace guimut::probe
