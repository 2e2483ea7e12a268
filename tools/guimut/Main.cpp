#include "Command.h"

#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/WithColor.h"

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

void Command::choice(const std::string &names, const std::vector<std::string> &choices,
                     std::string &target, const std::string &help) {
  parser.add_option(names, target, help)
      ->type_name("")
      ->transform(CLI::IsMember(choices, CLI::ignore_case))
      ->group(currentGroup);
}

void Command::required(const std::string &name, std::string &target, const std::string &help) {
  parser.add_option(name, target, help)->type_name("")->required();
}

static int complain(const std::string &message) {
  const bool plain = getenv("NO_COLOR") != nullptr;
  llvm::WithColor::error(llvm::errs(), "guimut", plain) << message << "\n";
  return Trouble;
}

static int runProgram(std::vector<std::string> words) {
  CLI::App parser("Mutation testing for the GUIs of Qt and wxWidgets applications.", "guimut");
  parser.set_version_flag("--version", "guimut " GUIMUT_VERSION);
  parser.require_subcommand(1);
  parser.footer("With no subcommand, guimut generates.\n\n"
                "Examples:\n"
                "  guimut --op=REW src/    write one mutant per placed widget\n"
                "  guimut run src/         see which mutants the CTest suite notices");
  std::map<std::string, Command> commands;
#define GUIMUT_COMMAND(name, define)                                                               \
  define(commands.emplace(name, Command(*parser.add_subcommand(name))).first->second);
#include "Commands.def"
#undef GUIMUT_COMMAND

  const auto dashes = llvm::find(words, "--");
  const std::vector<std::string> trailing(dashes == words.end() ? dashes : dashes + 1, words.end());
  words.erase(dashes, words.end());

  if (words.empty()) {
    llvm::errs() << parser.help();
    return Trouble;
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
    return guimut::runProgram({argv + 1, argv + argc});
  } catch (const std::filesystem::filesystem_error &problem) {
    return guimut::complain(problem.path1().string() + ": " + problem.code().message());
  }
}
