#include "Analyze.h"

#include "llvm/Support/raw_ostream.h"

#include <CLI/CLI.hpp>

namespace guimut {

static constexpr const char *epilogue =
    R"(A PATH is a trace (JSON Lines, or GUITAR's .GUI or .sta) or a folder of them. Traces of one test
are repeats: give the baseline two or more, and what differs between them is known to be noise.

Exit code: 0 equivalent, 1 killed, 2 trouble.

Examples:
  guimut-analyze --baseline old1/ old2/ old3/ --candidate new/
  guimut-analyze --baseline v1.sta --candidate v2.sta --model=paper --top 10
  guimut-analyze --baseline old1/ old2/ --summary)";

template <typename Value>
static void addChoice(CLI::App &parser, const std::string &name, const std::string &group,
                      const std::vector<std::pair<std::string, Value>> &choices, Value &target,
                      const std::string &help) {
  std::string names;
  for (const auto &[word, value] : choices)
    names += (names.empty() ? "" : "|") + word;
  auto store = [=, &target](const std::string &given) {
    for (const auto &[word, value] : choices)
      if (llvm::StringRef(given).equals_insensitive(word)) {
        target = value;
        return;
      }
    throw CLI::ValidationError(name + " takes " + names + ", not '" + given + "'");
  };
  parser.add_option_function<std::string>(name, store, help)->type_name(names)->group(group);
}

static void addOptions(CLI::App &parser, AnalyzeRequest &request) {
  auto addPaths = [&](const std::string &name, std::vector<fs::path> &paths, const char *help) {
    auto store = [&paths](const std::vector<std::string> &words) {
      paths.assign(words.begin(), words.end());
    };
    return parser.add_option_function<std::vector<std::string>>(name, store, help)
        ->type_name("PATH")
        ->group("Traces");
  };
  addPaths("--baseline", request.baseline, "Runs of the original")->required();
  addPaths("--candidate", request.candidate, "Runs of the mutant, or of the new version");

  using Options = AnalysisOptions;
  addChoice(parser, "--model", "Comparison",
            {{"default", Options::Model::Default}, {"paper", Options::Model::Paper}},
            request.options.model, "paper: any mismatch kills, and pooled entropy alone ranks");
  addChoice(parser, "--scope", "Comparison",
            {{"all", Options::Scope::All},
             {"window", Options::Scope::Window},
             {"widget", Options::Scope::Widget}},
            request.options.scope, "Compare all windows, the event's window or its widget");
  addChoice(parser, "--steps", "Comparison",
            {{"all", Options::Steps::All}, {"last", Options::Steps::Last}}, request.options.steps,
            "Compare after every step or after the last");

  addChoice(parser, "--format", "Output", {{"text", false}, {"json", true}}, request.json,
            "A table, or a document for scripts");
  auto storeTop = [&request](const std::string &given) {
    if (llvm::StringRef(given).getAsInteger(10, request.top.emplace()))
      throw CLI::ValidationError("--top takes a whole number, not '" + given + "'");
  };
  parser.add_option_function<std::string>("--top", storeTop, "List only the first K mismatches")
      ->type_name("K")
      ->group("Output");
  parser.add_flag("--summary", request.summary, "Add the entropy and the noise of each property")
      ->group("Output");
  parser.add_flag("-q,--quiet", request.quiet, "Print the verdict alone")->group("Output");
}

static int runAnalyzer(int argc, char **argv) {
  CLI::App parser("Ranks the differences between two versions' GUI states, and tells change from "
                  "noise.",
                  "guimut-analyze");
  parser.set_version_flag("--version", "guimut-analyze " GUIMUT_VERSION);
  parser.footer(epilogue);
  AnalyzeRequest request;
  addOptions(parser, request);
  try {
    parser.parse(argc, argv);
    if (request.candidate.empty() && !request.summary)
      throw CLI::RequiredError("--candidate");
  } catch (const CLI::Success &wish) {
    return parser.exit(wish);
  } catch (const CLI::ParseError &problem) {
    printDiagnostic("error", std::string(problem.what()) + "; see guimut-analyze --help");
    return AnalyzeTrouble;
  }

  llvm::Expected<int> code = analyze(request);
  if (!code) {
    printDiagnostic("error", toString(code.takeError()));
    return AnalyzeTrouble;
  }
  // LLVM would end the program with 1, which here means killed.
  llvm::outs().flush();
  if (const std::error_code problem = llvm::outs().error()) {
    llvm::outs().clear_error();
    printDiagnostic("error", "cannot write the output: " + problem.message());
    return AnalyzeTrouble;
  }
  return *code;
}

} // namespace guimut

int main(int argc, char **argv) { return guimut::runAnalyzer(argc, argv); }
