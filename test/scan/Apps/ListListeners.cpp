// Says of each listener whether it is repeatable: list-listeners PATH (BUILD_DIR | FLAG...)
#include "Scan/Scan.h"

#include "llvm/Support/raw_ostream.h"

using namespace guimut;

int main(int count, char **words) {
  ScanRequest request;
  request.root = fs::current_path();
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(request.root))
    if (entry.is_regular_file())
      request.files.push_back(entry.path().lexically_relative(request.root));
  std::ranges::sort(request.files);
  request.paths = {words[1]};
  if (count == 3 && fs::is_directory(words[2]))
    request.database = fs::path(words[2]) / "compile_commands.json";
  else
    request.flags.assign(words + 2, words + count);

  const ScanResult result = llvm::ExitOnError()(scan(request));
  for (const ParseFailure &failure : result.failures)
    llvm::errs() << failure.diagnostics;
  for (const Site &site : result.sites)
    if (site.subject == Subject::Listener)
      llvm::outs() << site.location.file << ":" << site.location.line << ": "
                   << (site.has(trait::repeatable) ? "repeatable" : "once") << "\n";
  return result.failures.empty() ? 0 : 1;
}
