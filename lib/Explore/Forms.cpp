#include "Explore/Forms.h"

#include "Explore/UserValues.h"
#include "Protocol/Words.h"

namespace guimut {

static bool isCalled(const GuiEvent &event, std::initializer_list<const char *> phrases) {
  const llvm::StringRef path = event.path;
  const std::string words = spacedWords(event.verb == verb::answer ? event.value
                                        : event.caption.empty() ? path.substr(path.rfind('/') + 1)
                                                                : event.caption);
  return llvm::any_of(phrases, [&](const char *phrase) {
    return words.find(' ' + std::string(phrase) + ' ') != words.npos;
  });
}

bool seemsToCancel(const GuiEvent &event) {
  return event.verb == verb::close || (event.verb == verb::key && event.value == "Esc") ||
         (event.verb != verb::type && event.verb != verb::key && event.verb != verb::trigger &&
          isCalled(event, {"cancel", "close"}));
}

bool seemsToClose(const GuiEvent &event) {
  return seemsToCancel(event) || event.verb == verb::enter ||
         (event.verb != verb::type && isCalled(event, {"ok", "close", "quit", "exit", "back"}));
}

bool seemsToLeaveDocument(const GuiEvent &event) {
  return event.verb == verb::trigger && isCalled(event, {"close", "quit", "exit"});
}

bool seemsToApply(const GuiEvent &event) {
  return event.verb == verb::click && isCalled(event, {"apply"});
}

bool seemsToSubmit(const GuiEvent &event) {
  return event.verb == verb::click && !seemsToCancel(event) &&
         (event.role == remote::role::submit ||
          isCalled(event,
                   {"ok",       "next",    "continue", "finish", "done",   "apply",   "submit",
                    "save",     "add",     "create",   "login",  "log in", "sign in", "unlock",
                    "register", "connect", "go",       "start",  "search", "find"}));
}

bool fillsField(const GuiEvent &event) {
  return event.role == givenRole || event.role == remote::role::fill ||
         event.role == remote::role::replace;
}

EventPath fieldsNear(EventId button, const EventPath &possible, const FlowGraph &graph) {
  EventPath fields;
  for (llvm::StringRef above = graph.nodes[button].event.path;
       fields.empty() && above.contains('/');) {
    above = above.rsplit('/').first;
    llvm::copy_if(possible, std::back_inserter(fields), [&](EventId id) {
      llvm::StringRef path = graph.nodes[id].event.path;
      return fillsField(graph.nodes[id].event) && path.consume_front(above) &&
             path.starts_with("/");
    });
  }
  return fields;
}

} // namespace guimut
