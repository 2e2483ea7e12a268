#include "Campaign/Running/RuntimeLog.h"

#include "Campaign/Disk.h"
#include "Support/Text.h"

#include <fstream>

namespace guimut {

void MutantFacts::add(const MutantFacts &more) {
  reached |= more.reached;
  applied |= more.applied;
  exercised |= more.exercised;
  refusal = refusal ? refusal : more.refusal;
  failure = failure ? failure : more.failure;
}

RuntimeLog readRuntimeLog(const fs::path &folder, const std::string &mutant) {
  RuntimeLog log;
  for (const fs::path &path : filesIn(folder, ".log")) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
      const auto [fact, rest] = llvm::StringRef(line).split(' ');
      const auto [subject, detail] = rest.split(' ');
      MutantFacts said;
      if (fact == "guimut-log") {
        if (subject != "1")
          said.failure = "the program's runtime is of another version of guimut";
      } else if (!subject.contains('-')) {
        log.sites.insert(validUtf8(subject));
      } else if (subject != mutant) {
        said.failure = "the build still holds the mutant " + validUtf8(subject);
      } else if (fact == "refused" || fact == "failed") {
        (fact == "refused" ? said.refusal : said.failure) = validUtf8(detail);
      } else {
        said.reached = fact == "reached";
        said.applied = fact == "applied";
        said.exercised = fact == "exercised";
      }
      log.facts.add(said);
    }
  }
  return log;
}

} // namespace guimut
