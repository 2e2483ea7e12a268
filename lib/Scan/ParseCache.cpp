#include "Scan/ParseCache.h"

#include "Model/SiteJson.h"
#include "Scan/ProjectFiles.h"
#include "Scan/ToolkitScanner.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

namespace json = llvm::json;

/// Packaging may give two builds of guimut the same time.
static constexpr int cacheVersion = 3;

static json::Value toJSON(const RoleRule &rule) {
  return json::Object{{"fact", rule.fact}, {"adds", rule.adds}, {"drops", rule.drops}};
}

static bool fromJSON(const json::Value &value, RoleRule &rule, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("fact", rule.fact) && fields.map("adds", rule.adds) &&
         fields.map("drops", rule.drops);
}

static json::Value toJSON(const Location &span) { return describeLocation(span); }

static bool fromJSON(const json::Value &value, Location &span, json::Path path) {
  return readLocation(value, span, path);
}

static json::Value toJSON(const FunctionName &function) {
  return json::Object{{"owner", function.owner}, {"name", function.name}};
}

static bool fromJSON(const json::Value &value, FunctionName &function, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("owner", function.owner) && fields.map("name", function.name);
}

static json::Value toJSON(const FoundSite &found) {
  return json::Object{{"site", found.site},
                      {"kind", found.kind},
                      {"tokens", found.tokens},
                      {"rules", found.rules},
                      {"doubts", found.disprovedBy},
                      {"skip", found.skipReason},
                      {"context", found.site.context},
                      {"handlers", json::Array(found.handlers)}};
}

static bool fromJSON(const json::Value &value, FoundSite &found, json::Path path) {
  json::ObjectMapper fields(value, path);
  std::vector<FunctionName> handlers;
  if (!fields || !fields.map("handlers", handlers))
    return false;
  found.handlers = {handlers.begin(), handlers.end()};
  return fields.map("site", found.site) && fields.map("context", found.site.context) &&
         fields.map("kind", found.kind) && fields.map("tokens", found.tokens) &&
         fields.map("rules", found.rules) && fields.map("doubts", found.disprovedBy) &&
         fields.map("skip", found.skipReason);
}

ParseCache::ParseCache(const ScanRequest &request, const std::set<std::string> &selected)
    : folder(request.cache), root(request.root) {
  if (!folder)
    return;
  const fs::path program = llvm::sys::fs::getMainExecutable(nullptr, nullptr);
  std::error_code replaced;
  context = std::to_string(fs::last_write_time(program, replaced).time_since_epoch().count());
  for (const std::string &file : request.files) {
    if (kindOfFile(file) == FileKind::Other || kindOfFile(file) == FileKind::Script)
      continue;
    const std::string entry = file + (selected.contains(file) ? "+" : "-");
    allFiles += entry;
    filesByName[fs::path(file).filename().native()] += entry;
    if (const MarkupFormat *format = markupFormatOf(file); format && !format->loaderHeader.empty())
      loadable[fs::path(format->loaderHeader.str()).filename().native()] += entry;
  }
  context = digest(context + (request.expressions ? "with expressions" : "") +
                   (request.behaviour ? "with behaviour" : ""));
}

fs::path ParseCache::entryOf(const ParseCommand &command) const {
  // The flags come now from the user's build and now from the copy's, and both stay of use.
  return *folder / (digest(command.file.native() + "\n" + command.folder.native()) + ".json");
}

/// A new file matters only if it can take the place of this one, or if this one looks for others.
std::string ParseCache::digestOfInput(const std::string &path) const {
  const std::string text = readFileOrEmpty(path), name = fs::path(path).filename();
  const bool looksForFiles =
      isWithin(path, root) && llvm::StringRef(text).contains("__has_include");
  return digest(digest(text) + filesByName.lookup(name) + filesByName.lookup(markupOfHeader(name)) +
                loadable.lookup(name) + (looksForFiles ? allFiles : ""));
}

std::string ParseCache::fingerprintOf(const ParseCommand &command,
                                      const std::set<std::string> &inputs) {
  std::string fingerprint = context + command.folder.native() + llvm::join(command.flags, "\n");
  const std::lock_guard lock(mutex);
  for (const std::string &input : inputs) {
    auto [entry, isNew] = digests.try_emplace(input);
    if (isNew)
      entry->second = digestOfInput(input);
    fingerprint += entry->second;
  }
  return digest(fingerprint);
}

std::optional<ParseResult> ParseCache::load(const ParseCommand &command) {
  if (!folder)
    return std::nullopt;
  // An entry that was cut short or has zeroes in it is no JSON.
  const std::optional<json::Value> entry =
      expectedToStdOptional(json::parse(readFileOrEmpty(entryOf(command))));
  if (!entry)
    return std::nullopt;
  json::Path::Root root;
  json::ObjectMapper fields(*entry, root);
  ParseResult result;
  int version = 0;
  std::string fingerprint;
  std::vector<std::string> inputs;
  std::vector<std::string> facts;
  if (!(fields && fields.map("version", version) && version == cacheVersion &&
        fields.map("stamp", fingerprint) && fields.map("inputs", inputs) &&
        fields.map("facts", facts) && fields.map("findings", result.sites) &&
        fields.map("toolkit", result.toolkitHeader)) ||
      fingerprint != fingerprintOf(command, {inputs.begin(), inputs.end()}))
    return std::nullopt;
  result.facts = {facts.begin(), facts.end()};
  return result;
}

void ParseCache::store(const ParseCommand &command, const ParseResult &result) {
  // JSON cannot hold a Latin-1 name, or source text that an edit repeats.
  auto isText = [](const std::string &text) { return json::isUTF8(text); };
  auto editsAreText = [&](const FoundSite &found) {
    return llvm::all_of(found.site.edits,
                        [&](const Edit &edit) { return isText(edit.prefix + edit.suffix); });
  };
  if (!folder || !result.errors.empty() || !llvm::all_of(result.inputs, isText) ||
      !llvm::all_of(result.facts, isText) || !llvm::all_of(result.sites, editsAreText))
    return;
  const json::Value entry = json::Object{{"format", "guimut-scan-cache"},
                                         {"version", cacheVersion},
                                         {"stamp", fingerprintOf(command, result.inputs)},
                                         {"inputs", json::Array(result.inputs)},
                                         {"facts", json::Array(result.facts)},
                                         {"findings", result.sites},
                                         {"toolkit", result.toolkitHeader}};
  consumeError(writeFile(entryOf(command), llvm::formatv("{0}", entry).str()));
}

} // namespace guimut
