#include "Scan/UnparsedFiles.h"

#include "Scan/ParseResult.h"
#include "Scan/Vocabulary.h"
#include "Support/Files.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

static bool isOfName(char letter) { return llvm::isAlnum(letter) || letter == '_'; }

/// Whether the name between the two texts may be that of a method that is declared there.
static bool mayDeclare(llvm::StringRef before, llvm::StringRef after) {
  const llvm::StringRef word = before.drop_front(before.find_last_of(" \t\n;{}()") + 1);
  return after.starts_with("(") && !before.empty() && !before.ends_with("->") &&
         !before.ends_with("&&") && !isListed(word, &Vocabulary::wordsBeforeCalls) &&
         (isOfName(before.back()) || llvm::StringRef("*&>").contains(before.back()));
}

static bool mayAssign(llvm::StringRef before, llvm::StringRef after) {
  if (before.ends_with("&") && !before.ends_with("&&"))
    return true;
  if (after.starts_with("==") ||
      !(after.consume_front("=") || after.consume_front("(") || after.consume_front("{")))
    return false;
  return !isListed(after.ltrim().take_while(isOfName), "new nullptr NULL");
}

static bool mayState(llvm::StringRef wanted, llvm::StringRef before, llvm::StringRef after) {
  if (wanted.starts_with(fact::isShared("")))
    return mayAssign(before, after);
  return wanted.starts_with(fact::hasListener("")) || mayDeclare(before, after);
}

void addFactsOfUnparsedFiles(const ProjectFiles &project, const std::set<std::string> &candidates,
                             std::set<std::string> &facts) {
  // Each fact ends in the name that it is about.
  llvm::StringMap<std::vector<llvm::StringRef>> byName;
  for (const std::string &wanted : candidates)
    if (!facts.contains(wanted))
      byName[wanted.substr(wanted.find_last_of(" :") + 1)].push_back(wanted);
  if (byName.empty())
    return;
  for (const std::string &file : project.all()) {
    const FileKind kind = kindOfFile(file);
    if ((kind != FileKind::Source && kind != FileKind::Header) ||
        facts.contains(fact::isParsed(file)))
      continue;
    const std::string text = readFileOrEmpty(project.root() / file);
    for (llvm::StringRef rest = text; !(rest = rest.drop_until(isOfName)).empty();) {
      const llvm::StringRef before(text.data(), rest.data() - text.data());
      const llvm::StringRef name = rest.take_while(isOfName);
      rest = rest.drop_front(name.size());
      if (const auto open = byName.find(name); open != byName.end())
        for (const llvm::StringRef wanted : open->second)
          if (mayState(wanted, before.rtrim(), rest.ltrim()))
            facts.insert(wanted.str());
    }
  }
}

} // namespace guimut
