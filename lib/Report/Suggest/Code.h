#pragma once

#include "Report/Suggest/Claim.h"

namespace guimut {

struct TestCode {
  /// A block of C++11 that needs no variable of the test, and declares none outside itself.
  std::string block;
  /// As they go between angle brackets.
  std::vector<std::string> headers;
};

/// `macro` checks one condition. If it is empty, Qt Test's macros do.
TestCode writeClaim(const Claim &claim, bool isWx, llvm::StringRef macro);

/// A C++ literal with exactly these bytes, which holds nothing that steers a terminal.
std::string cppLiteral(llvm::StringRef bytes);

} // namespace guimut
