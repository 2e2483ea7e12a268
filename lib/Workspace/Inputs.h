// What a build or a test depends on, as the relay saw it, and a digest of that. A result holds only
// as long as the digest of its inputs does.
#pragma once

#include "Model/Json.h"
#include "Platform/Relaying.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace guimut {

/// Among the variables of a program that copies its whole environment.
inline constexpr const char *allVariables = "*";

/// Paths are absolute, and include those that did not exist.
struct Inputs {
  std::set<std::string> read;
  /// Only their type and size count.
  std::set<std::string> looked;
  std::set<std::string> variables;

  /// Takes the paths for which `counts` holds. What the run wrote is no input, nor is what differs
  /// from moment to moment, such as /proc.
  void add(const Uses &uses, llvm::function_ref<bool(const std::string &)> counts);

  /// Leads the paths in one folder into another, but for those in `staying`.
  void move(const fs::path &from, const fs::path &to, const fs::path &staying);

  bool operator==(const Inputs &) const = default;
};

llvm::json::Value toJSON(const Inputs &inputs);
bool fromJSON(const llvm::json::Value &value, Inputs &inputs, llvm::json::Path path);

/// PATH differs from shell to shell, and mostly leads to the same programs. This notes which
/// programs were looked up in it, and those then count in place of its value.
void followSearchPath(Uses &uses);

/// Whether the distribution's packages put it there.
bool isSystemPath(llvm::StringRef path);

/// Reads each file once, so one of these must not outlive a change of the files.
class InputDigester {
public:
  /// How paths and values are to be spelled in a digest. Without one, they count as they are.
  using Spelling = llvm::function_ref<std::string(llvm::StringRef)>;

  std::string ofFiles(const Inputs &inputs, llvm::function_ref<bool(const std::string &)> counts,
                      Spelling spell = {});

  /// Shells, make and Python read their variables without getenv. So besides those that were asked
  /// for, all count that `text` or a script among the inputs names.
  std::string ofVariables(const Inputs &inputs, const std::set<std::string> &named,
                          Spelling spell = {});
  std::string ofVariablesNamedIn(const std::string &script, Spelling spell);

  /// The variables that are set, and whose names the text has after `$`, a bracket or a quote.
  static std::set<std::string> variablesNamedIn(llvm::StringRef text);

private:
  struct File {
    std::string digest;
    std::set<std::string> variables;
  };
  const File &fileAt(const std::string &path);

  std::map<std::string, File> files;
};

} // namespace guimut
