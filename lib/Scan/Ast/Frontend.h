#pragma once

#include "Scan/GeneratedFiles.h"
#include "Scan/ParseResult.h"

namespace guimut {

/// What all the parses of one scan share.
struct ParseScope {
  const ProjectFiles &project;
  const std::set<std::string> &selected;
  GeneratedFiles &generated;
  bool expressions = false, behaviour = false;
};

/// A precompiled header.
struct Preamble;

/// Null if the header does not parse alone with the flags of `user`.
std::shared_ptr<const Preamble> precompile(const fs::path &header, const ParseCommand &user,
                                           const ParseScope &scope);

/// Safe to call from several threads. A file that does not parse has errors and no sites.
/// The preamble may be null, and is passed over if it could change the result.
ParseResult parseFile(const ParseCommand &command, const ParseScope &scope,
                      const Preamble *preamble);

} // namespace guimut
