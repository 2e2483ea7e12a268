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
  siteRan |= more.siteRan;
  anySiteRan |= more.anySiteRan;
  endedInEffect |= more.endedInEffect;
  refusal = refusal ? refusal : more.refusal;
  failure = failure ? failure : more.failure;
}

MutantFacts RuntimeLog::factsOf(const std::string &id) const {
  MutantFacts facts;
  facts.failure = failure;
  facts.siteRan = sites.contains(id.substr(id.rfind(runtime::keySeparator) + 1));
  facts.anySiteRan = !sites.empty();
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

static CoverageFact coverageFactNamed(llvm::StringRef name) {
  namespace coverage = runtime::coverage;
  static const std::map<llvm::StringRef, CoverageFact> facts = {
      {runtime::fact::applied, Followed}, {runtime::fact::exercised, Exercised},
      {coverage::window, IsWindow},       {coverage::child, IsChild},
      {coverage::item, IsItem},           {coverage::unhidden, Unhidden},
      {coverage::input, GotInput},        {coverage::lookedUp, WasLookedUp},
      {coverage::read, WasRead}};
  const auto found = facts.find(name);
  return found == facts.end() ? NotFollowed : found->second;
}

static void readCoverage(llvm::StringRef fact, const std::string &site, llvm::StringRef other,
                         CoverageLog &log) {
  namespace coverage = runtime::coverage;
  if (fact == coverage::same || fact == coverage::inside || fact == coverage::beside)
    (fact == coverage::same     ? log.same
     : fact == coverage::inside ? log.inside
                                : log.beside)[site]
        .push_back(validUtf8(other));
  else
    log.facts[site] |= coverageFactNamed(fact);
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
        if (fact == runtime::fact::reached)
          log.sites.insert(validUtf8(subject));
        else
          readCoverage(fact, validUtf8(subject), detail, log.coverage);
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
