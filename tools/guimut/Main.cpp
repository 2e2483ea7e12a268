#include "Command.h"

#include "Report/Terminal.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <CLI/CLI.hpp>

#include <filesystem>
#include <map>

namespace guimut {

void Command::describe(const std::string &summary, const std::string &examples) {
  parser.description(summary)->footer("Examples:\n" + examples);
}

void Command::flag(const std::string &names, bool &target, const std::string &help) {
  parser.add_flag(names, target, help)->group(currentGroup);
}

void Command::option(const std::string &names, const std::string &valueName, std::string &target,
                     const std::string &help) {
  parser.add_option(names, target, help)->type_name(valueName)->group(currentGroup);
}

void Command::option(const std::string &names, const std::string &valueName,
                     std::optional<std::string> &target, const std::string &help) {
  parser
      .add_option_function<std::string>(
          names, [&target](const std::string &value) { target = value; }, help)
      ->type_name(valueName)
      ->group(currentGroup);
}

void Command::option(const std::string &names, const std::string &valueName,
                     std::optional<unsigned> &target, const std::string &help) {
  auto store = [&target, names](const std::string &value) {
    if (llvm::StringRef(value).getAsInteger(10, target.emplace()))
      throw CLI::ValidationError(names + " takes a whole number, not '" + value + "'");
  };
  parser.add_option_function<std::string>(names, store, help)
      ->type_name(valueName)
      ->group(currentGroup);
}

void Command::option(const std::string &names, const std::string &valueName,
                     std::vector<std::string> &target, const std::string &help) {
  parser.add_option(names, target, help)
      ->type_name(valueName)
      ->group(currentGroup)
      ->allow_extra_args(!names.starts_with("-"));
}

void Command::takeSeveral(const std::string &name) { parser.get_option(name)->allow_extra_args(); }

void Command::showAsSingle(const std::string &name) {
  CLI::Option *option = parser.get_option(name);
  option->option_text(option->get_type_name());
}

void Command::choice(const std::string &names, const std::vector<std::string> &choices,
                     std::string &target, const std::string &help) {
  parser.add_option(names, target, help)
      ->type_name(llvm::join(choices, "|"))
      ->transform(CLI::IsMember(choices, CLI::ignore_case).description(""))
      ->group(currentGroup);
}

void Command::required(const std::string &name, std::string &target, const std::string &help) {
  parser.add_option(name, target, help)->type_name("")->required();
}

static int complain(const std::string &message) {
  llvm::errs() << "guimut: " << TextStyle::forStandardError().paint(Colour::Red, "error:") << " ";
  // A message may end with the output of a build or a test.
  for (const llvm::StringRef line : llvm::split(message, '\n'))
    llvm::errs() << printableLine(line) << "\n";
  return Trouble;
}

/// LLVM would end the program with 1, which here means a low score.
static int checkOutput(int code) {
  llvm::outs().flush();
  const std::error_code problem = llvm::outs().error();
  llvm::outs().clear_error();
  return problem ? complain("cannot write the output: " + problem.message()) : code;
}

static int runProgram(std::vector<std::string> words) {
  CLI::App parser("Mutation testing for the GUIs of Qt and wxWidgets applications.", "guimut");
  parser.set_version_flag("--version", "guimut " GUIMUT_VERSION);
  parser.require_subcommand(1);
  parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
  parser.footer(
      "With no command, guimut generates. For a command's options: guimut help COMMAND\n\n"
      "Exit code: 0 done, 1 a new miss or a score below --min-score, 2 trouble.\n\n"
      "Examples:\n"
      "  guimut run src/           see which mutants the CTest suite notices\n"
      "  guimut show F-3f9a1c      get the assertion that would close a finding\n"
      "  guimut --op=REW src/      write one mutant per placed widget");
  std::map<std::string, Command> commands;
  std::string heading;
#define GUIMUT_HEADING(title) heading = title;
#define GUIMUT_COMMAND(name, define)                                                               \
  define(commands.emplace(name, Command(*parser.add_subcommand(name)->group(heading)))             \
             .first->second);
#include "Commands.def"
#undef GUIMUT_COMMAND
#undef GUIMUT_HEADING

  const auto dashes = llvm::find(words, "--");
  const std::vector<std::string> trailing(dashes == words.end() ? dashes : dashes + 1, words.end());
  words.erase(dashes, words.end());

  if (words.empty()) {
    llvm::errs() << parser.help();
    return Trouble;
  }
  if (words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::string first = words.front();
  if (!commands.contains(first) && !llvm::is_contained({"-h", "--help", "--version"}, first)) {
    const std::string hint =
        didYouMean(first, llvm::to_vector_of<std::string>(llvm::make_first_range(commands)));
    if (!first.starts_with("-") && !hint.empty() && !std::filesystem::exists(first))
      return complain("no such command or path: " + first + hint);
    words.insert(words.begin(), "generate");
  }

  const std::string name = words.front();
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Success &request) {
    return parser.exit(request);
  } catch (const CLI::ParseError &problem) {
    return complain(std::string(problem.what()) + "; see guimut " + name + " --help");
  }

  const Command &command = commands.at(name);
  if (!trailing.empty() && !command.takesTrailingWords)
    return complain("guimut " + name + " takes nothing after --");
  llvm::Expected<int> code = command.action(trailing);
  return code ? *code : complain(toString(code.takeError()));
}

} // namespace guimut

int main(int argc, char **argv) {
  try {
    return guimut::checkOutput(guimut::runProgram({argv + 1, argv + argc}));
  } catch (const std::filesystem::filesystem_error &problem) {
    return guimut::complain(problem.path1().string() + ": " + problem.code().message());
  }
}
