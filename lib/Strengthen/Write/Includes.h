#pragma once

#include "Scan/Tests/TestCode.h"

namespace guimut {

/// Whether the file's flags lead to a toolkit's or the standard library's header of that name.
bool canInclude(llvm::StringRef header, const TestFile &file);

/// A header of the project as the file would include it, with its quotes or brackets.
std::string spellOwnHeader(const std::string &header, const TestFile &file);
/// All that the file needs to make the window, spelt in the same way.
std::vector<std::string> includesFor(const WindowClass &window, const TestFile &file);

/// What the file includes before its tests, without quotes or brackets.
std::set<std::string> includedBy(const TestFile &file);

/// The start of the line where it goes: among the includes that are most like it, in their order.
unsigned placeOfInclude(llvm::StringRef spelt, const TestFile &file);
unsigned endOfIncludes(const TestFile &file);

} // namespace guimut
