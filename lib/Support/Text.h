#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <set>
#include <string>

namespace guimut {

/// "; did you mean 'x'?" for the known word nearest to a mistyped one, or nothing if none is near.
std::string didYouMean(llvm::StringRef typed, llvm::ArrayRef<std::string> known);

/// As with git, the start of an id will do where only one has it.
llvm::Expected<std::string> completeId(const std::string &typed, llvm::ArrayRef<std::string> ids,
                                       const std::string &where, llvm::StringRef noun = "mutant");

/// "1 mutant", "2 mutants".
std::string counted(size_t count, llvm::StringRef noun);

/// "a, b, c and 2 more".
std::string firstFew(llvm::ArrayRef<std::string> names);

/// Takes out the codes with which a program colours its output.
std::string withoutColours(llvm::StringRef text);

/// The text with each invalid byte replaced, as JSON needs it.
std::string validUtf8(llvm::StringRef text);

/// One line that a terminal shows and does not obey: control characters, marks that turn the
/// direction of writing and invalid bytes are spelled as escapes.
std::string printable(llvm::StringRef text);

std::string replaced(llvm::StringRef text, llvm::StringRef from, llvm::StringRef to);

/// As it is, and as Qt and the test frameworks print a string: with quotes and backslashes escaped,
/// and with all but ASCII as it is, as UTF-16 or as bytes.
std::set<std::string> spellingsOf(const std::string &value);

/// The words of a text, as far as C++ could take them for names.
std::set<std::string> identifiersIn(llvm::StringRef text);

/// Each of the `special` letters becomes %XX.
std::string percentEncoded(llvm::StringRef text, llvm::StringRef special);

/// Splits as a shell would, but expands nothing.
std::vector<std::string> shellWords(llvm::StringRef text);
/// The reverse: quotes the words that need it, and joins them.
std::string shellLine(llvm::ArrayRef<std::string> words);

} // namespace guimut
