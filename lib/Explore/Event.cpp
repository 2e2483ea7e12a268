#include "Explore/Event.h"

namespace guimut {

std::string GuiEvent::describe() const {
  return verb + " " + path + (label.empty() ? "" : " \"" + label + "\"") +
         (value.empty() ? "" : " = " + value);
}

llvm::json::Value toJSON(const GuiEvent &event) {
  llvm::json::Object object{{"verb", event.verb}, {"path", event.path}};
  if (!event.value.empty())
    object["value"] = event.value;
  if (!event.label.empty())
    object["label"] = event.label;
  return object;
}

bool fromJSON(const llvm::json::Value &value, GuiEvent &event, llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  return fields && fields.map("verb", event.verb) && fields.map("path", event.path) &&
         fields.mapOptional("value", event.value) && fields.mapOptional("label", event.label) &&
         fields.mapOptional("caption", event.caption);
}

} // namespace guimut
