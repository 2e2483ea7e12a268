#include "Emit/Emit.h"

#include "Emit/Edits.h"
#include "Model/JsonFields.h"
#include "Registry.h"
#include "Support/Error.h"
#include "Support/Installation.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace guimut {
namespace {

/// Adds a header of the runtime, and those that it includes.
llvm::Error addRuntimeHeader(const fs::path &header, Overlay &overlay) {
  auto [entry, isNew] = overlay.try_emplace(runtimeFolderName / header);
  if (!isNew)
    return llvm::Error::success();
  if (llvm::Error failure = readFile(shareFolder() / header).moveInto(entry->second))
    return failure;
  for (llvm::StringRef line : llvm::split(entry->second, '\n')) {
    if (!line.consume_front("#include \""))
      continue;
    const fs::path included = header.parent_path() / line.split('"').first.str();
    if (llvm::Error failure = addRuntimeHeader(included.lexically_normal(), overlay))
      return failure;
  }
  return llvm::Error::success();
}

/// Adds a header that a mutated file includes. That file's macros must not reach into it.
llvm::Error addShieldedHeader(const fs::path &header, Overlay &overlay) {
  if (overlay.contains(runtimeFolderName / header))
    return llvm::Error::success();
  const fs::path hide = "lib/Runtime/HideMacros.h", restore = "lib/Runtime/RestoreMacros.h";
  for (const fs::path &needed : {header, hide, restore})
    if (llvm::Error failure = addRuntimeHeader(needed, overlay))
      return failure;
  const auto including = [&header](const fs::path &other) {
    return "#include \"" + other.lexically_relative(header.parent_path()).string() + "\"\n";
  };
  std::string &text = overlay[runtimeFolderName / header];
  text = including(hide) + text + including(restore);
  return llvm::Error::success();
}

FilledEdit includeAt(const IncludePoint &point, llvm::StringRef source, const fs::path &header) {
  const fs::path folder = ("/" / fs::path(point.file)).parent_path();
  const fs::path relative = (fs::path("/") / runtimeFolderName / header).lexically_relative(folder);
  const llvm::StringRef before = source.take_front(point.offset);
  const std::string lineEnd = source.split('\n').first.ends_with("\r") ? "\r\n" : "\n";
  const std::string text = "#include \"" + relative.string() + "\"" + lineEnd + "#line " +
                           std::to_string(before.count('\n') + 1) + lineEnd;
  return {{point.file, point.offset, point.offset, text, "", false}, true};
}

/// The header of a hook that only opt-in operators need, so that no other build reads it.
fs::path ownHookOf(const Site &site) {
  const char *name = site.subject == Subject::Update    ? "Call.h"
                     : site.roles == Role::ListenerPair ? "Swap.h"
                                                        : nullptr;
  return name ? fs::path("lib/Toolkits") / toolkitFolder(site.toolkit) / "Runtime" / name : "";
}

/// Gathers the sites of one build, then writes each file that they touch.
class OverlayBuilder {
public:
  void add(const Site &site, const std::string &name, const std::string &function,
           const fs::path &header) {
    const std::string arguments =
        site.subject == Subject::Expression
            ? "::guimut::classic::at<0x" + site.key + ">(\"" + name + "\")"
            : "\"" + name + "\", ::guimut::" + toolkitFolder(site.toolkit) + "::" + function;
    for (const Edit &edit : site.edits)
      files[edit.file].edits.push_back(fillEdit(edit, Edit::placeholder, arguments));
    for (const IncludePoint &point : site.includePoints)
      for (const fs::path &needed : {header, ownHookOf(site)})
        if (!needed.empty())
          files[point.file].includes.emplace(point, needed);
  }

  /// A script loads the runtime from guimut's own folder, since the build would not take new files.
  void addScript(const Site &site, const std::string &name, bool mayCopy, const fs::path &root) {
    const Edit &first = site.edits.front();
    Changes &changes = files[first.file];
    if (changes.edits.empty())
      changes.script = readFileOrEmpty(root / first.file);
    const std::string copy = jsonText(
        mayCopy ? validUtf8(llvm::StringRef(changes.script).slice(first.begin, first.end)) : "");
    for (Edit edit : site.edits) {
      edit.prefix = replaced(edit.prefix, Edit::libraryPlaceholder, libraryUrl());
      FilledEdit filled = fillEdit(edit, Edit::namePlaceholder, '"' + name + '"');
      filled.edit.suffix = replaced(filled.edit.suffix, Edit::copyPlaceholder, copy);
      changes.edits.push_back(std::move(filled));
    }
  }

  llvm::Expected<Overlay> build(const fs::path &root) {
    Overlay overlay;
    for (auto &[file, changes] : files) {
      llvm::Expected<std::string> source = readFile(root / file);
      if (!source)
        return source.takeError();
      for (const auto &[point, header] : changes.includes) {
        changes.edits.push_back(includeAt(point, *source, header));
        if (llvm::Error failure = addShieldedHeader(header, overlay))
          return failure;
      }
      if (llvm::Error failure =
              applyEdits(*source, std::move(changes.edits)).moveInto(overlay[file]))
        return failure;
    }
    return overlay;
  }

private:
  struct Changes {
    std::vector<FilledEdit> edits;
    std::set<std::pair<IncludePoint, fs::path>> includes;
    /// The text of a script.
    std::string script;
  };
  std::map<std::string, Changes> files;
};

fs::path effectHeader(const Mutant &mutant) {
  const std::string toolkit = toolkitFolder(mutant.site->toolkit);
  return fs::path("operators") / mutant.operatorFolder / (toolkit + ".h");
}

fs::path schemataHeader(const Mutant &mutant, EffectLinkage linkage) {
  if (mutant.site->subject == Subject::Expression)
    return effectHeader(mutant);
  const std::string toolkit = toolkitFolder(mutant.site->toolkit);
  return linkage == EffectLinkage::Loaded ? "lib/Toolkits/" + toolkit + "/Runtime/Loaded.h"
                                          : "operators/Effects/" + toolkit + ".h";
}

} // namespace

llvm::Expected<Overlay> emitMutant(const fs::path &root, const Mutant &mutant) {
  OverlayBuilder builder;
  if (isScripted(mutant.site->toolkit))
    builder.addScript(*mutant.site, mutant.id,
                      findOperator(mutant.acronym) && findOperator(mutant.acronym)->makesTwin,
                      root);
  else
    builder.add(*mutant.site, mutant.id, llvm::StringRef(mutant.acronym).lower(),
                effectHeader(mutant));
  return builder.build(root);
}

llvm::Expected<Overlay> emitSchemata(const fs::path &root, llvm::ArrayRef<Mutant> mutants,
                                     EffectLinkage linkage) {
  OverlayBuilder builder;
  std::set<std::string> keys;
  for (const Mutant &mutant : mutants) {
    const Site &site = *mutant.site;
    if (!keys.insert(site.key).second)
      continue;
    if (isScripted(site.toolkit))
      builder.addScript(site, site.key, /*mayCopy=*/true, root);
    else
      builder.add(site, site.key, "findEffect", schemataHeader(mutant, linkage));
  }
  return builder.build(root);
}

std::string libraryUrl() {
  return "file://" + percentEncoded(libraryFolder().native(), "%\"\\#?$");
}

llvm::Error writeOverlay(const Overlay &overlay, const fs::path &folder) {
  for (const auto &[file, bytes] : overlay)
    if (llvm::Error failure = writeFile(folder / file, bytes))
      return failure;
  return llvm::Error::success();
}

} // namespace guimut
