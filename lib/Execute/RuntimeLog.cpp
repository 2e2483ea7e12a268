#include "Execute/RuntimeLog.h"

#include "Protocol/Runtime.h"
#include "Support/FileTree.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"

#include <fstream>

namespace guimut {

void MutantFacts::add(const MutantFacts &more) {
  reached |= more.reached;
  begun |= more.begun;
  applied |= more.applied;
  exercised |= more.exercised;
  endedInEffect |= more.endedInEffect;
  refusal = refusal ? refusal : more.refusal;
  failure = failure ? failure : more.failure;
}

MutantFacts RuntimeLog::factsOf(const std::string &id) const {
  MutantFacts facts;
  facts.failure = failure;
  if (const auto found = mutants.find(id); found != mutants.end())
    facts.add(found->second);
  return facts;
}

static void readRunningMarks(const fs::path &folder, llvm::ArrayRef<std::string> mutants,
                             RuntimeLog &log) {
  for (const fs::path &path : filesIn(folder, runtime::runningMarkExtension)) {
    std::ifstream file(path);
    for (std::string id; file >> id;)
      if (llvm::is_contained(mutants, id))
        log.mutants[id].endedInEffect = true;
  }
}

RuntimeLog readRuntimeLog(const fs::path &folder, llvm::ArrayRef<std::string> mutants) {
  RuntimeLog log;
  readRunningMarks(folder, mutants, log);
  for (const fs::path &path : filesIn(folder, runtime::logExtension)) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
      const auto [fact, rest] = llvm::StringRef(line).split(runtime::fieldSeparator);
      const auto [subject, detail] = rest.split(runtime::fieldSeparator);
      if (fact == runtime::logHeader) {
        if (subject != runtime::logVersion)
          log.failure = "the program's runtime is of another version of guimut";
      } else if (!subject.contains(runtime::keySeparator)) {
        log.sites.insert(validUtf8(subject));
      } else if (!llvm::is_contained(mutants, subject)) {
        log.failure = "the build still holds the mutant " + validUtf8(subject);
      } else {
        MutantFacts said;
        if (fact == runtime::fact::refused || fact == runtime::fact::failed)
          (fact == runtime::fact::refused ? said.refusal : said.failure) = validUtf8(detail);
        said.reached = fact == runtime::fact::reached;
        said.begun = fact == runtime::fact::begun;
        said.applied = fact == runtime::fact::applied;
        said.exercised = fact == runtime::fact::exercised;
        log.mutants[subject.str()].add(said);
      }
    }
  }
  return log;
}

} // namespace guimut
