#include "ScanOptions.h"

namespace guimut {

void addScanOptions(Command &command, ScanOptions &options) {
  command.group("Scanning");
  command.option("paths", "PATH", options.paths,
                 "Files and folders to mutate (default: the whole project)");
  command.option("--op", "LIST", options.operators,
                 "Acronyms or classes between commas (default: all)");
  command.option("-p,--build-folder", "DIR", options.buildFolder,
                 "The build folder with compile_commands.json; or end with -- FLAGS");
  command.option("-j,--jobs", "N", options.jobs, "How much to do at once (default: one per core)");
  command.option("-o,--output", "DIR", options.output, "The output folder (default: guimut.out)");
  command.takesTrailingWords = true;
}

} // namespace guimut
