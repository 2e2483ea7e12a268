// The guimut program is a list of subcommands (Commands.def), each defined in a file of its own.
// A subcommand declares its options, calls the libraries, and prints what they return. It keeps no
// rule about mutants or verdicts. Main.cpp parses the command line, and turns any error into one
// message and the exit code Trouble.

#pragma once

#include "llvm/Support/Error.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
} // namespace CLI

namespace guimut {

enum ExitCode { Done = 0, TestsFallShort = 1, Trouble = 2 };

/// A subcommand and its options. CLI11 stays behind this class because each file that includes it
/// takes many seconds to compile.
class Command {
public:
  /// Takes the words after `--`. An error is printed and ends the program with Trouble.
  using Action = std::function<llvm::Expected<int>(const std::vector<std::string> &trailing)>;

  explicit Command(CLI::App &parser) : parser(parser) {}

  void describe(const std::string &summary, const std::string &examples);
  /// The heading in the help of the options that follow.
  void group(const std::string &heading) { currentGroup = heading; }

  // `names` is as in "-o,--output"; one with no dash is positional. The targets must outlive
  // parsing, so commands keep them in a shared_ptr that their action captures.
  void flag(const std::string &names, bool &target, const std::string &help);
  void option(const std::string &names, const std::string &valueName, std::string &target,
              const std::string &help);
  void option(const std::string &names, const std::string &valueName,
              std::optional<std::string> &target, const std::string &help);
  void option(const std::string &names, const std::string &valueName,
              std::optional<unsigned> &target, const std::string &help);
  /// May be given many times; a positional one takes all remaining words.
  void option(const std::string &names, const std::string &valueName,
              std::vector<std::string> &target, const std::string &help);
  /// This option takes all the words up to the next option.
  void takeSeveral(const std::string &name);
  /// The help does not offer to repeat this option, whose values the caller checks.
  void showAsSingle(const std::string &name);
  void choice(const std::string &names, const std::vector<std::string> &choices,
              std::string &target, const std::string &help);
  void required(const std::string &name, std::string &target, const std::string &help);

  Action action;
  bool takesTrailingWords = false;

private:
  CLI::App &parser;
  std::string currentGroup = "Options";
};

#define GUIMUT_HEADING(title)
#define GUIMUT_COMMAND(name, define) void define(Command &command);
#include "Commands.def"
#undef GUIMUT_COMMAND
#undef GUIMUT_HEADING

} // namespace guimut
