// A probe loads only into the toolkit that it was built for, and into later releases of that. For
// any other copy it is built from the sources that guimut ships, once, with the machine's compiler.
//
// The result is a folder of probes, laid out as guimut's own libraries are, for Recording::probes.
// It is an empty path where guimut's own will do.
#pragma once

#include "Model/Observer.h"
#include "Model/Toolkit.h"
#include "Support/Files.h"

#include <set>

namespace guimut {

/// Whether guimut ships the sources of the toolkit's probe.
bool canBuildProbe(Toolkit version);

/// For a program that is compiled with these headers of the toolkits' root classes. What is built
/// is kept below `cache`.
llvm::Expected<fs::path> probesForHeaders(const std::set<std::string> &headers,
                                          const fs::path &cache, Observer &observer);

/// For the programs that the words of a command name, unless the environment has chosen a folder.
/// What is built is kept in the user's cache.
llvm::Expected<fs::path> probesForCommand(llvm::ArrayRef<std::string> words, Observer &observer);

/// Whether one of guimut's libraries would use that very library of a toolkit, and find all its
/// symbols.
bool fits(const fs::path &own, const fs::path &library);

/// Where what is built for the user's toolkits is kept, outside any campaign.
fs::path userCacheFolder();

/// Builds another helper for a copy of a toolkit. It appears whole or not at all.
llvm::Error compileProgram(const fs::path &output, const fs::path &source,
                           llvm::ArrayRef<std::string> flags);

} // namespace guimut
