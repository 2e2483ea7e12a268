#include "Scan/ParseCache.h"

#include "Model/SiteJson.h"
#include "Scan/ProjectFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

namespace json = llvm::json;

/// Packaging may give two builds of guimut the same time.
static constexpr int cacheVersion = 2;

static json::Value toJSON(const RoleRule &rule) {
  return json::Object{{"fact", rule.fact}, {"adds", rule.adds}, {"drops", rule.drops}};
}

static bool fromJSON(const json::Value &value, RoleRule &rule, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("fact", rule.fact) && fields.map("adds", rule.adds) &&
         fields.map("drops", rule.drops);
}

static json::Value toJSON(const FoundSite &found) {
  return json::Object{{"site", found.site},          {"kind", found.kind},
                      {"tokens", found.tokens},      {"rules", found.rules},
                      {"doubts", found.disprovedBy}, {"skip", found.skipReason}};
}

static bool fromJSON(const json::Value &value, FoundSite &found, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("site", found.site) && fields.map("kind", found.kind) &&
         fields.map("tokens", found.tokens) && fields.map("rules", found.rules) &&
         fields.map("doubts", found.disprovedBy) && fields.map("skip", found.skipReason);
}

ParseCache::ParseCache(const ScanRequest &request, const std::set<std::string> &selected)
    : folder(request.cache) {
  if (!folder)
    return;
  const fs::path program = llvm::sys::fs::getMainExecutable(nullptr, nullptr);
  std::error_code replaced;
  context = std::to_string(fs::last_write_time(program, replaced).time_since_epoch().count());
  // A new header can hide one that a parse found further along its search path.
  for (const std::string &file : request.files)
    if (kindOfFile(file) != FileKind::Other)
      context += file + (selected.contains(file) ? "+" : "-");
  context = digest(context + (request.expressions ? "with expressions" : ""));
}

fs::path ParseCache::entryOf(const ParseCommand &command) const {
  return *folder / (digest(command.file.native()) + ".json");
}

std::string ParseCache::fingerprintOf(const ParseCommand &command,
                                      const std::set<std::string> &inputs) {
  std::string fingerprint = context + command.folder.native() + llvm::join(command.flags, "\n");
  const std::lock_guard lock(mutex);
  for (const std::string &input : inputs) {
    auto [entry, isNew] = digests.try_emplace(input);
    if (isNew)
      entry->second = digest(readFileOrEmpty(input));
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
