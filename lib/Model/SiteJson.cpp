#include "Model/SiteJson.h"

#include "Support/Text.h"

namespace guimut {

namespace json = llvm::json;

static constexpr const char *subjectNames[] = {"widget", "item", "listener", "expression",
                                               "update"};
#define GUIMUT_STORED(name, stored, words) stored,
static constexpr const char *attributeNames[] = {GUIMUT_ATTRIBUTES(GUIMUT_STORED)};
#undef GUIMUT_STORED

json::Object describeLocation(const Location &location) {
  return json::Object{{"file", validUtf8(location.file)},
                      {"line", location.line},
                      {"column", location.column},
                      {"end_line", location.endLine},
                      {"end_column", location.endColumn}};
}

bool readLocation(const json::Value &value, Location &location, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("file", location.file) && fields.map("line", location.line) &&
         fields.map("column", location.column) && fields.map("end_line", location.endLine) &&
         fields.map("end_column", location.endColumn);
}

json::Object describeSite(const Site &site) {
  json::Object fields = describeLocation(site.location);
  fields["toolkit"] = toolkitName(site.toolkit);
  fields["subject"] = subjectNames[static_cast<int>(site.subject)];
  fields["function"] = validUtf8(site.function);
  fields["widget"] = validUtf8(site.widget);
  fields["class"] = validUtf8(site.widgetClass);
  fields["toolkit_class"] = site.toolkitClass;
  if (site.subject == Subject::Listener) {
    fields["event"] = validUtf8(site.event);
    fields["listener"] = validUtf8(site.listener);
  }
  if (site.subject == Subject::Expression)
    fields["operation"] = site.operation;
  if (site.attribute != Attribute::Unset)
    fields["attribute"] = attributeNames[static_cast<int>(site.attribute)];
  if (site.subject == Subject::Update)
    fields["method"] = site.method;
  if (!site.partner.empty())
    fields["partner"] = validUtf8(site.partner);
  return fields;
}

bool readSiteDescription(const json::Value &value, Site &site, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && readLocation(value, site.location, path) &&
         mapNamed(value, "toolkit", site.toolkit, toolkitNames, path) &&
         mapNamed(value, "subject", site.subject, subjectNames, path) &&
         fields.map("function", site.function) && fields.map("widget", site.widget) &&
         fields.map("class", site.widgetClass) && fields.map("toolkit_class", site.toolkitClass) &&
         fields.mapOptional("event", site.event) && fields.mapOptional("listener", site.listener) &&
         fields.mapOptional("operation", site.operation) &&
         (!value.getAsObject()->get("attribute") ||
          mapNamed(value, "attribute", site.attribute, attributeNames, path)) &&
         fields.mapOptional("method", site.method) && fields.mapOptional("partner", site.partner);
}

static json::Value toJSON(const Edit &edit) {
  return json::Object{
      {"file", edit.file},          {"begin", edit.begin},   {"end", edit.end},
      {"prefix", edit.prefix},      {"suffix", edit.suffix}, {"drops", edit.dropsText},
      {"innermost", edit.innermost}};
}

static bool fromJSON(const json::Value &value, Edit &edit, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("file", edit.file) && fields.map("begin", edit.begin) &&
         fields.map("end", edit.end) && fields.map("prefix", edit.prefix) &&
         fields.map("suffix", edit.suffix) && fields.map("drops", edit.dropsText) &&
         fields.mapOptional("innermost", edit.innermost);
}

static json::Value toJSON(const IncludePoint &point) {
  return json::Object{{"file", point.file}, {"offset", point.offset}};
}

static bool fromJSON(const json::Value &value, IncludePoint &point, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("file", point.file) && fields.map("offset", point.offset);
}

json::Value toJSON(const Site &site) {
  json::Object fields = describeSite(site);
  fields["key"] = site.key;
  fields["owner"] = validUtf8(site.owner);
  fields["parent"] = validUtf8(site.parentWidget);
  fields["roles"] = site.roles;
  fields["traits"] = site.traits;
  fields["edits"] = site.edits;
  fields["include_points"] = site.includePoints;
  return fields;
}

bool fromJSON(const json::Value &value, Site &site, json::Path path) {
  json::ObjectMapper fields(value, path);
  return readSiteDescription(value, site, path) && fields.map("key", site.key) &&
         fields.mapOptional("owner", site.owner) &&
         fields.mapOptional("parent", site.parentWidget) && fields.map("roles", site.roles) &&
         fields.map("traits", site.traits) && fields.map("edits", site.edits) &&
         fields.map("include_points", site.includePoints);
}

} // namespace guimut
