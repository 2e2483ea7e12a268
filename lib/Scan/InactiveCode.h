#pragma once

#include "Scan/ParseResult.h"

#include "llvm/ADT/StringRef.h"

namespace guimut {

inline constexpr const char *inactiveKind = "inactive";

/// Code that the preprocessor skipped has no types, so it gets no mutants. This notes the lines of
/// it that read like sites, so that they are not passed over in silence.
void noteInactiveSites(const std::string &file, unsigned firstLine, llvm::StringRef text,
                       ParseResult &result);

} // namespace guimut
