#include "Scan/FindingsCache.h"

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

static json::Value toJSON(const FoundSite &finding) {
  return json::Object{{"site", finding.site},     {"kind", finding.kind},
                      {"tokens", finding.tokens}, {"rules", finding.rules},
                      {"doubts", finding.doubts}, {"skip", finding.skipReason}};
}

static bool fromJSON(const json::Value &value, FoundSite &finding, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("site", finding.site) && fields.map("kind", finding.kind) &&
         fields.map("tokens", finding.tokens) && fields.map("rules", finding.rules) &&
         fields.map("doubts", finding.doubts) && fields.map("skip", finding.skipReason);
}

FindingsCache::FindingsCache(const ScanRequest &request, const std::set<std::string> &selected)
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

fs::path FindingsCache::entryOf(const ParseCommand &command) const {
  return *folder / (digest(command.file.native()) + ".json");
}

std::string FindingsCache::stampOf(const ParseCommand &command,
                                   const std::set<std::string> &inputs) {
  std::string stamp = context + command.folder.native() + llvm::join(command.flags, "\n");
  const std::lock_guard lock(mutex);
  for (const std::string &input : inputs) {
    auto [entry, isNew] = digests.try_emplace(input);
    if (isNew)
      entry->second = digest(expectedToStdOptional(readFile(input)).value_or(""));
    stamp += entry->second;
  }
  return digest(stamp);
}

std::optional<Findings> FindingsCache::load(const ParseCommand &command) {
  if (!folder)
    return std::nullopt;
  // An entry that was cut short or has zeroes in it is no JSON.
  const std::optional<json::Value> entry = expectedToStdOptional(
      json::parse(expectedToStdOptional(readFile(entryOf(command))).value_or("")));
  if (!entry)
    return std::nullopt;
  json::Path::Root root;
  json::ObjectMapper fields(*entry, root);
  Findings findings;
  int version = 0;
  std::string stamp;
  std::vector<std::string> inputs;
  std::vector<std::string> facts;
  if (!(fields && fields.map("version", version) && version == cacheVersion &&
        fields.map("stamp", stamp) && fields.map("inputs", inputs) && fields.map("facts", facts) &&
        fields.map("findings", findings.findings) &&
        fields.map("toolkit", findings.toolkitHeader)) ||
      stamp != stampOf(command, {inputs.begin(), inputs.end()}))
    return std::nullopt;
  findings.facts = {facts.begin(), facts.end()};
  return findings;
}

void FindingsCache::store(const ParseCommand &command, const Findings &findings) {
  // JSON cannot hold a Latin-1 name, or source text that an edit repeats.
  auto isText = [](const std::string &text) { return json::isUTF8(text); };
  auto editsAreText = [&](const FoundSite &finding) {
    return llvm::all_of(finding.site.edits,
                        [&](const Edit &edit) { return isText(edit.prefix + edit.suffix); });
  };
  if (!folder || !findings.errors.empty() || !llvm::all_of(findings.inputs, isText) ||
      !llvm::all_of(findings.facts, isText) || !llvm::all_of(findings.findings, editsAreText))
    return;
  const json::Value entry = json::Object{{"format", "guimut-scan-cache"},
                                         {"version", cacheVersion},
                                         {"stamp", stampOf(command, findings.inputs)},
                                         {"inputs", json::Array(findings.inputs)},
                                         {"facts", json::Array(findings.facts)},
                                         {"findings", findings.findings},
                                         {"toolkit", findings.toolkitHeader}};
  consumeError(writeFile(entryOf(command), llvm::formatv("{0}", entry).str()));
}

} // namespace guimut
