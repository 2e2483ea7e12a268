// What the text of a source shows without a compiler: its tokens, its functions and its classes.
// That needs no flags and no headers, so it also serves for an earlier version of a file.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace guimut {

struct TextToken {
  llvm::StringRef text;
  unsigned line = 0;
  /// It belongs to a line of the preprocessor's.
  bool isInDirective = false;
};

/// The tokens point into the text. Comments are left out, unless they speak to guimut.
std::vector<TextToken> tokensOfCode(const std::string &text);
/// The same for XML, where a token is the part of a line that lies between comments.
std::vector<TextToken> tokensOfMarkup(const std::string &text);

bool isExemptionComment(const TextToken &token);

/// A function's definition, or a macro with a body. The numbers are indices of tokens.
struct OutlinedFunction {
  /// Without namespaces and template arguments. The owner is empty for a free function.
  llvm::StringRef owner, name;
  /// Its name and the bracket after its parameters, and the two braces of its body.
  size_t nameAt = 0, parametersEnd = 0, open = 0, close = 0;
};

struct CodeOutline {
  /// Lambdas and local classes are part of the function around them.
  std::vector<OutlinedFunction> functions;
  /// For each class or alias, all the names that stand where its bases do.
  std::map<std::string, std::set<std::string>> bases;
};

CodeOutline outlineOf(llvm::ArrayRef<TextToken> tokens);

} // namespace guimut
