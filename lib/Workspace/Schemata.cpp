#include "Workspace/Schemata.h"

#include "Model/JsonFields.h"
#include "Support/Text.h"
#include "Workspace/BuildFailure.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

using Keys = std::set<std::string>;

/// The places that errors name, with those that led there through templates.
std::set<std::pair<std::string, unsigned>> placesOfErrors(llvm::StringRef output) {
  const llvm::Regex place("^([^:]+):([0-9]+):([0-9]+:)? +(fatal error|error|required from here|"
                          "note: in instantiation|note: in expansion)");
  std::set<std::pair<std::string, unsigned>> places;
  for (const std::string &line : plainLines(output)) {
    unsigned number = 0;
    if (llvm::SmallVector<llvm::StringRef> parts;
        place.match(line, &parts) && !parts[2].getAsInteger(10, number))
      places.emplace(fs::path(parts[1].str()).lexically_normal(), number);
  }
  return places;
}

/// The compiler's path is absolute, or relative to a folder that its output does not tell.
bool isSameFile(llvm::StringRef printed, llvm::StringRef file) {
  while (printed.consume_front("../")) {
  }
  return printed == file || printed.ends_with(("/" + file).str()) ||
         file.ends_with(("/" + printed).str());
}

/// What an earlier campaign found, for the schemata that `digest` stands for.
struct LeftOut {
  std::string digest;
  std::vector<std::string> keys;
  /// The sites that it set out to build with. Earlier versions built all, and do not say.
  std::optional<std::vector<std::string>> among;
};

constexpr auto leftOutFields = [](auto &leftOut, auto field) {
  field("digest", leftOut.digest);
  field("keys", leftOut.keys);
  field("among", leftOut.among);
};

std::optional<LeftOut> recallLeftOut(const OutputLayout &layout) {
  return recall<LeftOut>(layout.leftOut(), "guimut-left-out", leftOutFields);
}

llvm::Error rememberLeftOut(const OutputLayout &layout, const LeftOut &leftOut) {
  return writeFile(layout.leftOut(),
                   formatStored("guimut-left-out", writeFields(leftOut, leftOutFields)));
}

class SchemataBuild {
public:
  SchemataBuild(Workspace &workspace, const OutputLayout &layout, EffectLinkage linkage,
                llvm::ArrayRef<std::string> targets)
      : workspace(workspace), layout(layout), linkage(linkage), targets(targets) {}

  /// Whether the mutants build together.
  llvm::Expected<bool> attempt(llvm::ArrayRef<Mutant> mutants) {
    llvm::Expected<Overlay> overlay =
        mutants.empty() ? Overlay() : emitSchemata(layout.originals(), mutants, linkage);
    if (!overlay)
      return overlay.takeError();
    if (llvm::Error failure = workspace.place(*overlay))
      return failure;
    llvm::Expected<Ending> ending = workspace.build(targets);
    if (!ending)
      return ending.takeError();
    if (ending->succeeded())
      return true;
    output = std::move(ending->output);
    const std::string shown = maskSecrets(output, workspace.recipe().secrets);
    if (llvm::Error failure = writeFile(layout.log("build"), shown))
      return failure;
    if (!mutants.empty()) {
      const RuntimeFault fault = findRuntimeFault(shown);
      if (fault == RuntimeFault::Anywhere)
        return runtimeFailure(shown);
      if (fault == RuntimeFault::AtSite)
        outputOfRuntime = shown;
      return false;
    }
    return makeError("the project does not build, even with no mutant in it; the build " +
                     ending->describe() + ":\n" +
                     summariseBuildFailure(shown, workspace.sources()) + "\nAll its output is in " +
                     layout.log("build").string() +
                     (workspace.recipe().advice.empty() ? "" : "\n" + workspace.recipe().advice));
  }

  /// The sites to leave out after a failed attempt.
  llvm::Expected<Keys> findCulprits(llvm::ArrayRef<Mutant> mutants) {
    constexpr unsigned mostSearches = 3;
    if (Keys blamed = blameSites(output, mutants); !blamed.empty())
      return blamed;
    if (llvm::Expected<bool> original = attempt({}); !original)
      return original.takeError();
    Keys culprits;
    if (++searches > mostSearches) {
      for (const Mutant &mutant : mutants)
        culprits.insert(mutant.site->key);
      return culprits;
    }
    // No line is named, as when linking fails: find the shortest run of mutants that fails.
    size_t builds = 0, fails = mutants.size();
    while (fails - builds > 1) {
      const size_t middle = (builds + fails) / 2;
      llvm::Expected<bool> built = attempt(mutants.take_front(middle));
      if (!built)
        return built.takeError();
      (*built ? builds : fails) = middle;
    }
    return Keys{mutants[builds].site->key};
  }

  /// A template of the runtime that no site of its kind can use is not the fault of those sites.
  llvm::Error checkRuntimeServes(llvm::ArrayRef<Mutant> mutants, const Keys &leftOut) const {
    std::map<Subject, Keys> sites;
    for (const Mutant &mutant : mutants)
      sites[mutant.site->subject].insert(mutant.site->key);
    for (const Keys &keys : llvm::make_second_range(sites))
      if (!outputOfRuntime.empty() && keys.size() > 1 && std::ranges::includes(leftOut, keys))
        return runtimeFailure(outputOfRuntime);
    return llvm::Error::success();
  }

private:
  llvm::Error runtimeFailure(llvm::StringRef shown) const {
    return makeError(toString(runtimeDoesNotBuild(shown, workspace.sources())) +
                     "\nAll the build's output is in " + layout.log("build").string() +
                     (workspace.recipe().advice.empty() ? "" : "\n" + workspace.recipe().advice));
  }

  Workspace &workspace;
  const OutputLayout &layout;
  EffectLinkage linkage;
  llvm::ArrayRef<std::string> targets;
  std::string output;
  /// That of the last attempt that failed in a template of the runtime.
  std::string outputOfRuntime;
  unsigned searches = 0;
};

} // namespace

Keys blameSites(llvm::StringRef output, llvm::ArrayRef<Mutant> mutants) {
  Keys keys;
  std::map<std::string, std::set<unsigned>> linesByFile;
  for (const auto &[file, line] : placesOfErrors(output))
    linesByFile[file].insert(line);
  for (const auto &[file, lines] : linesByFile) {
    Keys inFile, onLine;
    for (const Mutant &mutant : mutants) {
      const Site &site = *mutant.site;
      if (llvm::none_of(site.edits, [&](const Edit &edit) { return isSameFile(file, edit.file); }))
        continue;
      inFile.insert(site.key);
      const auto line = lines.lower_bound(site.location.line);
      if (isSameFile(file, site.location.file) && line != lines.end() &&
          *line <= site.location.endLine)
        onLine.insert(site.key);
    }
    keys.merge(onLine.empty() ? inFile : onLine);
  }
  return keys;
}

Keys sitesToBuild(const OutputLayout &layout, const Keys &all, const Keys &chosen) {
  // Each later choice costs another build and baseline, so only a real saving is taken.
  constexpr size_t leastSpared = 100, leastRatio = 4;
  Keys wanted = chosen;
  if (const std::optional<LeftOut> last = recallLeftOut(layout)) {
    if (!last->among)
      return all;
    llvm::copy_if(*last->among, std::inserter(wanted, wanted.end()),
                  [&](const std::string &key) { return all.contains(key); });
  }
  const bool areFew =
      wanted.size() + leastSpared <= all.size() && wanted.size() * leastRatio <= all.size();
  return areFew ? wanted : all;
}

llvm::Expected<Keys> buildSchemata(Workspace &workspace, const OutputLayout &layout,
                                   llvm::ArrayRef<Mutant> mutants, EffectLinkage linkage,
                                   llvm::ArrayRef<std::string> targets, Observer &observer) {
  std::string sites;
  std::vector<std::string> among;
  for (const Mutant &mutant : mutants) {
    sites += mutant.site->key + std::to_string(mutant.site->edits.front().begin);
    among.push_back(mutant.site->key);
  }
  LeftOut known = {digest(sites), {}, std::move(among)};
  if (const std::optional<LeftOut> last = recallLeftOut(layout);
      last && last->digest == known.digest)
    known.keys = last->keys;
  // Even a build that is interrupted is worth going on with.
  if (llvm::Error failure = rememberLeftOut(layout, known))
    return failure;

  Keys leftOut(known.keys.begin(), known.keys.end());
  SchemataBuild build(workspace, layout, linkage, targets);
  for (std::vector<Mutant> rest = mutants;;) {
    std::erase_if(rest, [&](const Mutant &mutant) { return leftOut.contains(mutant.site->key); });
    llvm::Expected<bool> built = build.attempt(rest);
    if (!built)
      return built.takeError();
    if (*built)
      break;
    llvm::Expected<Keys> culprits = build.findCulprits(rest);
    if (!culprits)
      return culprits.takeError();
    leftOut.insert(culprits->begin(), culprits->end());
    if (llvm::Error failure = build.checkRuntimeServes(mutants, leftOut))
      return failure;
    observer.stage("The build failed; building again without " + counted(culprits->size(), "site"));
  }
  known.keys = {leftOut.begin(), leftOut.end()};
  if (llvm::Error failure = rememberLeftOut(layout, known))
    return failure;
  return leftOut;
}

} // namespace guimut
