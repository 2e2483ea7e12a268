// Reads the Makefiles that qmake writes, which use a small part of make's language. Asking make is
// no option: even its dry run may start qmake again, and write to the user's build.
#pragma once

#include "Support/Files.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace guimut {

class QMakefile {
public:
  struct Rule {
    std::vector<std::string> prerequisites;
    /// As they are written.
    std::vector<std::string> commands;
  };

  /// A command that has make go on in another Makefile.
  struct Call {
    fs::path makefile;
    std::string target;
  };

  /// Nothing unless qmake wrote the file.
  static std::optional<QMakefile> read(const fs::path &file);
  QMakefile(llvm::StringRef text, fs::path file);

  const fs::path &path() const { return file; }
  fs::path folder() const { return file.parent_path(); }
  /// The .pro file.
  fs::path project() const { return pathOf(projectName); }
  /// The words of the command that wrote it.
  const std::vector<std::string> &command() const { return writer; }
  fs::path pathOf(const std::string &name) const { return (folder() / name).lexically_normal(); }

  /// Puts the values of make's variables in their places.
  std::string expand(llvm::StringRef text, unsigned depth = 0) const;
  std::vector<std::string> wordsOf(llvm::StringRef variable) const;

  const std::map<std::string, Rule> &rules() const { return byTarget; }
  /// Has no prerequisite and no command if there is no such rule.
  const Rule &ruleFor(const std::string &target) const;
  /// The target whose rule links or archives the objects, or nothing.
  std::string linkedTarget() const;
  std::optional<Call> callIn(llvm::StringRef command) const;
  /// The calls that making the target leads to, in their order.
  std::vector<Call> callsFor(const std::string &target) const;

private:
  void addCalls(const std::string &target, std::set<std::string> &seen,
                std::vector<Call> &calls) const;

  fs::path file;
  std::string projectName;
  std::vector<std::string> writer;
  std::map<std::string, std::string> variables;
  std::map<std::string, Rule> byTarget;
};

/// The Makefiles that making some targets of the top one leads through, from the top down.
struct QMakefiles {
  QMakefiles(const fs::path &top, const std::vector<std::string> &targets);

  std::vector<QMakefile> all;
  /// None of them has yet to be written.
  bool areComplete = true;

private:
  void add(const QMakefile::Call &call);

  std::set<std::pair<fs::path, std::string>> seen;
};

/// Whether the Makefile builds a program that is written with Qt Test.
bool buildsTestProgram(const QMakefile &makefile);

} // namespace guimut
