#include "Model/MutantJson.h"

#include "Model/SiteJson.h"
#include "Support/Text.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

namespace json = llvm::json;

json::Object describeMutant(const Mutant &mutant) {
  json::Object fields = describeSite(*mutant.site);
  fields["id"] = mutant.id;
  fields["operator"] = mutant.acronym;
  fields["description"] = validUtf8(mutant.description);
  fields["tests_should"] = mutant.tolerated ? "tolerate" : "detect";
  if (mutant.ignoreReason)
    fields["ignored"] = validUtf8(*mutant.ignoreReason);
  return fields;
}

json::Value toJSON(const SkippedSite &skipped) {
  json::Object fields = describeLocation(skipped.location);
  fields["reason"] = validUtf8(skipped.reason);
  if (!skipped.acronym.empty())
    fields["operator"] = skipped.acronym;
  return fields;
}

bool fromJSON(const json::Value &value, SkippedSite &skipped, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && readLocation(value, skipped.location, path) &&
         fields.map("reason", skipped.reason) && fields.mapOptional("operator", skipped.acronym);
}

std::string formatCatalogue(const Catalogue &catalogue) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream, 1);
  out.object([&] {
    out.attribute("format", "guimut-mutants");
    out.attribute("version", 1);
    out.attributeArray("mutants", [&] {
      for (const Mutant &mutant : catalogue.mutants)
        out.value(describeMutant(mutant));
    });
    out.attribute("skipped", json::Array(catalogue.skipped));
  });
  return text + "\n";
}

} // namespace guimut
