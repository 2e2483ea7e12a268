#include "Store/SavedSuggestions.h"

#include "Model/JsonFields.h"
#include "Support/Text.h"

namespace guimut {

static constexpr llvm::StringLiteral suggestionsFormat = "guimut-suggestions";

static constexpr auto suggestionFields = [](auto &suggestion, auto field) {
  field("advice", suggestion.advice);
  field("code", suggestion.code);
  field("headers", suggestion.headers);
  field("code_for_any_macro", suggestion.codeForAnyMacro);
  field("test", suggestion.test);
  field("function", suggestion.function);
  field("file", suggestion.file);
  field("line", suggestion.line);
  field("why_left", suggestion.whyLeft);
};

static llvm::json::Value toJSON(Suggestion suggestion) {
  for (std::string *text : {&suggestion.advice, &suggestion.code, &suggestion.codeForAnyMacro,
                            &suggestion.function, &suggestion.file})
    *text = validUtf8(*text);
  return writeFields(suggestion, suggestionFields);
}

static bool fromJSON(const llvm::json::Value &value, Suggestion &suggestion,
                     llvm::json::Path path) {
  return readFields(value, suggestion, path, suggestionFields);
}

namespace {

struct StoredSuggestions : SavedSuggestions {
  std::string sources;
};

constexpr auto storedSuggestionFields = [](auto &stored, auto field) {
  field("sources", stored.sources);
  field("suggestions", stored.suggestions);
  field("patched_files", stored.patchedFiles);
  field("patched_sources", stored.patchedSources);
  field("tried", stored.tried);
};

} // namespace

SavedSuggestions loadSuggestions(const OutputLayout &layout, const CampaignPlan &plan) {
  StoredSuggestions stored =
      recall<StoredSuggestions>(layout.suggestions(), suggestionsFormat, storedSuggestionFields)
          .value_or(StoredSuggestions());
  if (stored.sources != plan.sourcesDigest())
    stored.suggestions.clear();
  return std::move(stored);
}

llvm::Error saveSuggestions(const OutputLayout &layout, const CampaignPlan &plan,
                            const SavedSuggestions &saved) {
  return writeFile(
      layout.suggestions(),
      formatStored(suggestionsFormat, writeFields(StoredSuggestions{saved, plan.sourcesDigest()},
                                                  storedSuggestionFields)));
}

} // namespace guimut
