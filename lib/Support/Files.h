// Support holds the plumbing that every part of guimut shares: files, text, YAML, errors, and the
// names of the files in an output folder. Its functions report trouble as an llvm::Error whose
// message names the file and can be shown to the user as it is; none of them prints or exits.
// Processes and all else that differs between operating systems are left to Platform.

#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <filesystem>
#include <string>

namespace guimut {

namespace fs = std::filesystem;

llvm::Expected<std::string> readFile(const fs::path &path);
/// For a file that need not be there.
std::string readFileOrEmpty(const fs::path &path);

/// Hands on the file's bytes a piece at a time, until `take` gives false. A trace or a program can
/// be larger than all else that guimut holds.
llvm::Error readInPieces(const fs::path &path, llvm::function_ref<bool(llvm::StringRef)> take);
void readInPieces(std::istream &input, llvm::function_ref<bool(llvm::StringRef)> take);

/// Replaces the file in one step, making its folders first. A link is replaced, not followed.
llvm::Error writeFile(const fs::path &path, llvm::StringRef bytes);

/// Writes `to` as `writeFile` does.
llvm::Error copyFile(const fs::path &from, const fs::path &to);

/// The absolute path with every link resolved, as far as it exists.
fs::path realPath(const fs::path &path);

/// Whether `path` is `folder` or lies below it, by their spelling.
bool isWithin(const fs::path &path, const fs::path &folder);

/// Sixteen hexadecimal digits that stand for the bytes.
std::string digest(llvm::StringRef bytes);
std::string formatDigest(uint64_t hash);

/// Removes a file or a folder, even one in which a test took away the right to write.
void removeTree(const fs::path &path);

} // namespace guimut
