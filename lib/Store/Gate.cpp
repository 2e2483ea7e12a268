#include "Store/Gate.h"

#include "Model/Score.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

#include <deque>
#include <map>

namespace guimut {
namespace {

llvm::StringRef acronymOf(const AcceptedEntry &entry) {
  return llvm::StringRef(entry.id).take_until(
      [](char letter) { return letter == '-' || letter == '_'; });
}

bool isOfName(char letter) { return llvm::isAlnum(letter) || letter == '_'; }

/// The names in the text, and what is between them.
std::vector<llvm::StringRef> piecesOf(llvm::StringRef text) {
  std::vector<llvm::StringRef> pieces;
  for (; !text.empty(); text = text.drop_front(pieces.back().size()))
    pieces.push_back(isOfName(text.front()) ? text.take_while(isOfName)
                                            : text.take_until(isOfName));
  return pieces;
}

/// Tells whether the scan would have found an entry's mutant, were it still where it was.
class Extent {
public:
  Extent(const std::optional<ScanExtent> &extent, const Results &results, const fs::path &root)
      : extent(extent), root(root) {
    if (extent)
      for (const std::string &file : extent->files)
        scanned.insert(acceptedSpellingOf(file));
    // What this build does not compile is skipped with an empty span.
    for (const SkippedSite &skipped : results.skipped)
      if (const Location &place = skipped.location;
          place.line == place.endLine && place.column == place.endColumn)
        uncompiled[acceptedSpellingOf(place.file)].push_back(&place);
  }

  bool covers(const AcceptedEntry &entry) const {
    if (!extent || !extent->acronyms.contains(acronymOf(entry).str()))
      return false;
    if (scanned.contains(entry.file))
      return !mayBeUncompiled(entry);
    std::error_code unreadable;
    return !fs::exists(root / entry.file, unreadable) &&
           llvm::any_of(extent->paths, [&](const std::string &path) {
             return path == "." || isWithin(entry.file, acceptedSpellingOf(path));
           });
  }

private:
  /// Another machine's build may have an option on that this one's has off.
  bool mayBeUncompiled(const AcceptedEntry &entry) const {
    const std::vector<const Location *> places = uncompiled.lookup(entry.file);
    if (places.empty())
      return false;
    const std::string text = readFileOrEmpty(root / places.front()->file);
    const auto lines = llvm::to_vector(llvm::split(text, '\n'));
    return llvm::any_of(places, [&](const Location *place) {
      const bool isWholeFile = place->line == 1 && place->column == 1;
      return isWholeFile ||
             (place->line <= lines.size() && lines[place->line - 1].contains(entry.widget));
    });
  }

  const std::optional<ScanExtent> &extent;
  const fs::path &root;
  llvm::StringSet<> scanned;
  llvm::StringMap<std::vector<const Location *>> uncompiled;
};

enum Part : unsigned { Id = 1, File = 2, Function = 4, Description = 8 };

class Pairing {
public:
  struct Old {
    const AcceptedEntry *written;
    /// As it would be written after the renames that are known so far.
    AcceptedEntry entry;
    bool isCovered;
    const Result *partner = nullptr;
  };

  Pairing(const AcceptedFile &accepted, const Results &results, const Extent &extent) {
    for (const AcceptedEntry &entry : accepted.entries)
      olds.push_back({&entry, entry, extent.covers(entry)});
    // Of mutants that nothing tells apart, an entry most likely stood for one that is missed.
    for (const bool missed : {true, false})
      for (const Result &result : results.results)
        if (isMissed(result) == missed)
          unpaired.emplace_back(&result, acceptedEntryOf(result.mutant));

    // An id alone comes late, since equal code in a function is numbered, and so may swap ids.
    for (const unsigned parts :
         {Id | Description, File | Function | Description, Function | Description,
          File | Description, unsigned{Id}, unsigned{Description}})
      pairBy(parts);
    applyRenames();
    pairBy(Function | Description);
  }

  std::vector<Old> olds;
  std::vector<std::pair<const Result *, AcceptedEntry>> unpaired;

private:
  static std::string keyOf(const AcceptedEntry &entry, unsigned parts) {
    return llvm::join_items("\n", parts & Id ? entry.id : acronymOf(entry),
                            parts & File ? entry.file : "", parts & Function ? entry.function : "",
                            parts & Description ? entry.description : "");
  }

  void pairBy(unsigned parts) {
    llvm::StringMap<std::deque<Old *>> waiting;
    for (Old &old : olds)
      if (!old.partner && (old.isCovered || (parts & Id)))
        waiting[keyOf(old.entry, parts)].push_back(&old);
    if (waiting.empty())
      return;
    std::erase_if(unpaired, [&](const auto &mutant) {
      const auto found = waiting.find(keyOf(mutant.second, parts));
      if (found == waiting.end() || found->second.empty())
        return false;
      found->second.front()->partner = mutant.first;
      found->second.pop_front();
      return true;
    });
  }

  /// A pair whose class or variable has another name now tells the same of the entries beside it.
  void applyRenames() {
    std::map<std::string, llvm::StringMap<std::string>> renamesByFile;
    for (const Old &old : olds) {
      if (!old.partner)
        continue;
      const AcceptedEntry now = acceptedEntryOf(old.partner->mutant);
      for (const auto field : {&AcceptedEntry::function, &AcceptedEntry::widget})
        if (const auto before = piecesOf(old.entry.*field), after = piecesOf(now.*field);
            before.size() == after.size())
          for (const auto [from, to] : llvm::zip(before, after))
            if (from != to)
              renamesByFile[old.entry.file][from] = to.str();
    }
    for (Old &old : olds)
      for (std::string *text : {&old.entry.function, &old.entry.description}) {
        const llvm::StringMap<std::string> &renames = renamesByFile[old.entry.file];
        std::string renamed;
        for (const llvm::StringRef piece : piecesOf(*text))
          renamed += renames.contains(piece) ? renames.at(piece) : piece;
        *text = std::move(renamed);
      }
  }
};

/// A merge may leave a line twice, which must not stand for two mutants.
AcceptedFile withoutRepeats(const AcceptedFile &file) {
  return cantFail(parseAccepted(formatAccepted(file), acceptedFileName));
}

} // namespace

GateComparison compareWithAccepted(const AcceptedFile &accepted, const Results &results,
                                   const std::optional<ScanExtent> &extent, const fs::path &root) {
  const AcceptedFile tidied = withoutRepeats(accepted);
  const Pairing pairing(tidied, results, Extent(extent, results, root));
  GateComparison found;
  found.updated = {tidied.opening, tidied.closing, {}};
  for (const Pairing::Old &old : pairing.olds) {
    if (!old.partner) {
      (old.isCovered ? found.gone : found.updated.entries).push_back(*old.written);
      continue;
    }
    AcceptedEntry entry = acceptedEntryOf(old.partner->mutant);
    entry.takeCommentsOf(*old.written);
    const Verdict verdict = old.partner->outcome.verdict;
    const bool isUnjudged = verdict == Verdict::NotRun || verdict == Verdict::Error;
    (isMissed(*old.partner) || isUnjudged ? found.updated.entries
     : verdict == Verdict::Killed         ? found.caught
                                          : found.uncounted)
        .push_back(std::move(entry));
  }
  for (const auto &[result, entry] : pairing.unpaired)
    if (isMissed(*result)) {
      found.newMisses.insert(entry.id);
      found.updated.entries.push_back(entry);
    }
  return found;
}

void markNewMisses(Results &results, const std::set<std::string> &ids) {
  results.gated = true;
  for (Result &result : results.results)
    result.isNew = isMissed(result) && ids.contains(result.mutant.id);
}

} // namespace guimut
