#include "Store/Gate.h"

#include "Model/Score.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

#include <deque>
#include <functional>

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

using Renames = llvm::StringMap<std::string>;

std::string withRenames(llvm::StringRef text, const Renames &renames) {
  std::string renamed;
  for (const llvm::StringRef piece : piecesOf(text))
    renamed += renames.contains(piece) ? renames.at(piece) : piece;
  return renamed;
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

/// A form or a free function stands for itself.
llvm::StringRef classOf(const AcceptedEntry &entry) {
  const llvm::StringRef scope = llvm::StringRef(entry.function).rsplit("::").first;
  return scope.substr(scope.rfind(':') + 1);
}

/// The description, but for the name of the function's own class, as in "enlarge Login".
std::string descriptionInAnyClass(const AcceptedEntry &entry) {
  return withRenames(entry.description, {{classOf(entry), "this"}});
}

/// What an entry and a mutant must have in common, besides their operator.
enum Part : unsigned { Id = 1, File = 2, Function = 4, Description = 8, Event = 16, Class = 32 };

std::string keyOf(const AcceptedEntry &entry, unsigned parts) {
  // A listener's description ends as in "on clicked of okButton".
  const llvm::StringRef event = llvm::StringRef(entry.description).rsplit(" on ").second;
  return llvm::join_items("\n", parts & Id ? entry.id : acronymOf(entry),
                          parts & File ? entry.file : "", parts & Function ? entry.function : "",
                          parts & Class ? classOf(entry) : "",
                          parts & Event && event.contains(" of ") ? event.str()
                          : parts & (Description | Event)         ? descriptionInAnyClass(entry)
                                                                  : "");
}

class Pairing {
public:
  struct Candidate {
    const Result *result;
    AcceptedEntry entry;
    bool isTaken = false;
  };
  struct Old {
    const AcceptedEntry *written;
    /// As it would be written after the renames that are known so far.
    AcceptedEntry entry;
    bool isCovered;
    Candidate *partner = nullptr;
  };

  Pairing(const AcceptedFile &accepted, const Results &results, const Extent &extent) {
    for (const AcceptedEntry &entry : accepted.entries)
      olds.push_back({&entry, entry, extent.covers(entry)});
    // Of mutants that nothing tells apart, an entry most likely stood for one that is missed.
    for (const bool missed : {true, false})
      for (const Result &result : results.results)
        if (isMissed(result) == missed)
          candidates.push_back({&result, acceptedEntryOf(result.mutant)});

    // An id alone comes late, since equal code in a function is numbered, and so may swap ids.
    for (const unsigned parts :
         {Id | Description, File | Function | Description, Function | Description,
          File | Description, unsigned{Id}, Function | Event, Class | Description})
      pairBy(parts);
    pairWithNewClasses();
    applyRenames();
    pairBy(Function | Event);
  }

  std::vector<Old> olds;
  std::vector<Candidate> candidates;

private:
  void pairBy(unsigned parts, const llvm::StringSet<> &closedClasses = {}) {
    llvm::StringMap<std::deque<Old *>> waiting;
    for (Old &old : olds)
      if (!old.partner && (old.isCovered || (parts & Id)))
        waiting[keyOf(old.entry, parts)].push_back(&old);
    for (Candidate &candidate : candidates) {
      if (waiting.empty() || candidate.isTaken || closedClasses.contains(classOf(candidate.entry)))
        continue;
      if (const auto found = waiting.find(keyOf(candidate.entry, parts));
          found != waiting.end() && !found->second.empty()) {
        found->second.front()->partner = &candidate;
        found->second.pop_front();
        candidate.isTaken = true;
      }
    }
  }

  /// Many dialogs have an `okButton`, so a deleted one's entries must not excuse another. Code
  /// counts as moved only to a class that is new to the list, and if most of what left its function
  /// arrived.
  void pairWithNewClasses() {
    llvm::StringSet<> listed;
    llvm::StringMap<std::vector<Old *>> leftByFunction;
    for (Old &old : olds) {
      listed.insert(classOf(old.entry));
      if (!old.partner && old.isCovered)
        leftByFunction[old.entry.function].push_back(&old);
    }
    pairBy(Event, listed);
    for (const std::vector<Old *> &left : llvm::make_second_range(leftByFunction))
      if (2 * llvm::count_if(left, std::mem_fn(&Old::partner)) <= std::ssize(left))
        for (Old *old : llvm::make_filter_range(left, std::mem_fn(&Old::partner)))
          std::exchange(old->partner, nullptr)->isTaken = false;
  }

  /// A pair whose class or variable has another name now tells the same of the entries beside it.
  void applyRenames() {
    llvm::StringMap<Renames> renamesByFile;
    for (const Old &old : llvm::make_filter_range(olds, std::mem_fn(&Old::partner)))
      for (const auto field : {&AcceptedEntry::function, &AcceptedEntry::widget})
        if (const auto before = piecesOf(old.entry.*field),
            after = piecesOf(old.partner->entry.*field);
            before.size() == after.size())
          for (const auto [from, to] : llvm::zip(before, after))
            if (from != to)
              renamesByFile[old.entry.file][from] = to.str();
    for (Old &old : olds)
      for (std::string *text : {&old.entry.function, &old.entry.description})
        *text = withRenames(*text, renamesByFile[old.entry.file]);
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
    AcceptedEntry entry = old.partner->entry;
    if (entry.file != old.written->file || entry.function != old.written->function)
      found.moves.emplace(old.written->file + ": " + old.written->function,
                          entry.file + ": " + entry.function);
    entry.takeCommentsOf(*old.written);
    const Verdict verdict = old.partner->result->outcome.verdict;
    const bool isUnjudged = verdict == Verdict::NotRun || verdict == Verdict::Error;
    (isMissed(*old.partner->result) || isUnjudged ? found.updated.entries
     : verdict == Verdict::Killed                 ? found.caught
                                                  : found.uncounted)
        .push_back(std::move(entry));
  }
  for (const auto &[result, entry, isTaken] : pairing.candidates)
    if (!isTaken && isMissed(*result)) {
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
