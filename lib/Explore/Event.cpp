#include "Explore/Event.h"

#include "Protocol/RemoteControl.h"

namespace guimut {

std::string GuiEvent::describe() const {
  return verb + " " + path + (label.empty() ? "" : " \"" + label + "\"") +
         (to.empty() ? "" : " to " + to) + (value.empty() ? "" : " = " + value);
}

std::vector<GuiEvent> GuiTest::events() const {
  std::vector<GuiEvent> events = steps;
  std::erase_if(events, [](const GuiEvent &step) { return step.isExpectation(); });
  return events;
}

llvm::json::Value toJSON(const GuiEvent &event) {
  llvm::json::Object object{{remoteField::verb, event.verb}, {remoteField::path, event.path}};
  if (!event.value.empty())
    object[remoteField::value] = event.value;
  if (!event.label.empty())
    object[remoteField::label] = event.label;
  return object;
}

bool fromJSON(const llvm::json::Value &value, GuiEvent &event, llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  return fields && fields.map(remoteField::verb, event.verb) &&
         fields.map(remoteField::path, event.path) &&
         fields.mapOptional(remoteField::value, event.value) &&
         fields.mapOptional(remoteField::label, event.label) &&
         fields.mapOptional(remoteField::caption, event.caption) &&
         fields.mapOptional(remoteField::role, event.role);
}

} // namespace guimut
