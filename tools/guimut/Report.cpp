#include "Command.h"

#include "Campaign/Store.h"
#include "Model/ResultsJson.h"
#include "Project/Project.h"
#include "Report/Text.h"

namespace guimut {

void defineReport(Command &command) {
  struct Options {
    std::string format = "text";
    std::optional<std::string> output;
  };
  auto options = std::make_shared<Options>();
  command.describe("Print the last campaign", "  guimut report --format=json");
  command.choice("--format", {"text", "json"}, options->format, "Default: text");
  command.option("-o,--output", "DIR", options->output, "The campaign's folder");
  command.action = [=](const std::vector<std::string> &) -> llvm::Expected<int> {
    llvm::Expected<fs::path> output =
        options->output ? fs::path(*options->output) : defaultOutputFolder();
    if (!output)
      return output.takeError();
    llvm::Expected<Results> results = loadResults(*output);
    if (!results)
      return results.takeError();
    llvm::outs() << (options->format == "json"
                         ? formatResults(*results)
                         : formatText(*results, TextStyle::forStandardOutput()));
    return Done;
  };
}

} // namespace guimut
