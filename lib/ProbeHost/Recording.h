// lib/ProbeHost is guimut's side of the probe (Protocol/Probe.h). It gives the environment
// variables that load the probe into every process of a command, and reads the notes that the
// probes leave beside their traces. The caller runs the command, and lib/Analysis reads what it
// wrote. ProbeBuild.h builds a probe where guimut's own does not fit.
#pragma once

#include "Model/Site.h"
#include "Support/Files.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace guimut {

/// One run of one test under the probe.
struct Recording {
  fs::path traceFolder;
  std::string test;
  /// Where to save a PNG of each shown window whenever it has changed.
  std::optional<fs::path> pictureFolder;
  /// In all recorded text, the first of each pair is replaced by the second.
  std::vector<std::pair<std::string, std::string>> pathAliases;
  /// Where the probe lists the passwords that it has kept out of the traces.
  fs::path passwordFile = {};
  /// Pictures that are there already are not saved again.
  fs::path knownPictures = {};
  /// A folder from ProbeBuild.h.
  fs::path probes = {};
};

/// Where the loader and the probes are taken from: `built` if that exists, or else the folder that
/// the environment names, or else guimut's own.
fs::path probeFolder(const fs::path &built);

std::string probeFileName(Toolkit toolkit);

/// The variables that make any process tree write `<traceFolder>/*.jsonl`; the folders are made.
/// Each call stands for a new run, so repeats and different tests can share a folder.
llvm::Expected<std::map<std::string, std::string>> probeEnvironment(const Recording &recording);

/// The variables that put the probe's loader into any process tree, where it records no trace.
llvm::Expected<std::map<std::string, std::string>> loaderEnvironment(const fs::path &probes);

/// Whether guimut itself runs under `guimut record` or in a traced test of a campaign.
bool isBeingRecorded();

/// The folders that such a recording writes to.
std::vector<std::string> foldersOfRecording();

/// As probeEnvironment, unless guimut is itself being recorded: then the processes join that
/// recording with these aliases added, as a test of their own if `recording.test` names one.
llvm::Expected<std::map<std::string, std::string>>
nestedProbeEnvironment(const Recording &recording);

/// What the probes have listed in a Recording's passwordFile.
std::vector<std::string> readPasswords(const fs::path &file);

/// Those that the probe masks wherever they occur (see docs/probe.md), and that are not the
/// beginning of another.
std::vector<std::string> unmistakable(const std::vector<std::string> &passwords);

/// Whether programs that guimut starts would find a display.
bool hasDisplay();

/// Fails when the toolkit's probe was not built.
llvm::Error checkProbe(Toolkit toolkit, const fs::path &probes = {});

/// Why processes that ran with this trace folder went unrecorded. Each reason is given once:
/// the probes' notes are removed.
std::vector<std::string> probeProblems(const fs::path &traceFolder);

} // namespace guimut
