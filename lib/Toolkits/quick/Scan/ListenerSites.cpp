// Signal handlers in each of their spellings, and functions that are connected to a signal.
#include "Scan/Vocabulary.h"
#include "Support/Text.h"
#include "Toolkits/quick/Scan/Sites.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut::quick {

/// "clicked" for "onClicked", and "Keys.pressed" for "Keys.onPressed". Empty if it is no handler.
static std::string signalOf(const Script &script, const Node &node) {
  const size_t start = script.name.rfind('.') + 1;
  llvm::StringRef name = llvm::StringRef(script.name).substr(start);
  const size_t letter = name.find_first_not_of('_', 2);
  if (!name.starts_with("on") || letter == llvm::StringRef::npos || !llvm::isUpper(name[letter]) ||
      script.form == "constant" || script.kind == "property" ||
      (script.kind == "method" && !node.type.is("Connections")))
    return "";
  return script.name.substr(0, start) + name.slice(2, letter).str() + llvm::toLower(name[letter]) +
         name.substr(letter + 1).str();
}

/// The function that it only calls, if it does no more.
static std::string nameOfHandler(const Script &script) {
  const bool isOneCall = script.uses.size() == 1 && script.uses.front().isCall &&
                         script.form != "function" &&
                         script.uses.front().span.begin == script.code.begin;
  return isOneCall ? script.uses.front().name : "the handler";
}

static std::string senderOf(const Node &node, const Document &document) {
  const Script *target =
      node.type.is("Connections PropertyChanges") ? node.object.binding("target") : nullptr;
  if (target)
    return target->form == "expression" && target->uses.empty() &&
                   !document.textOf(target->code).contains(' ')
               ? document.textOf(target->code).str()
               : "the target of " + node.name;
  // A mouse area or an input handler without a name stands for what it is in.
  const bool isOfParent = node.parent && node.type.is("Connections MouseArea *Handler") &&
                          document.idOf(node.object).empty() && !node.object.binding("objectName");
  return isOfParent ? node.parent->name : node.name;
}

static void addHandler(FileSites &file, const Node &node, const Script &script,
                       const std::string &signal) {
  const Span span = {script.start.begin, script.code.end};
  Site &site = file.add(node, span, "handler", signal, Role::Connection).site;
  site.subject = Subject::Listener;
  site.widget = senderOf(node, file.document);
  site.event = signal;
  site.listener = nameOfHandler(script);
  // PropertyChanges would take the hook for one more change to make.
  const Node &hooked = node.type.is("PropertyChanges") && node.parent ? *node.parent : node;
  file.hookCompletion(site, hooked,
                      std::string("Guimut.listener(this, ") + Edit::namePlaceholder + ")");
  file.wrapHandler(site, script, "listen");
}

static void addConnection(FileSites &file, const Node &node, const Use &call,
                          llvm::StringRef signal) {
  FoundSite &found = file.add(node, call.span, "connection", call.name, Role::Connection);
  Site &site = found.site;
  const auto [sender, event] = signal.rsplit('.');
  site.subject = Subject::Listener;
  site.widget = event.empty() ? node.name : sender.str();
  site.event = event.empty() ? sender : event;
  const llvm::StringRef listener = file.document.textOf(call.value);
  site.listener = listener.find_first_of("({=") == llvm::StringRef::npos ? listener : "a function";
  // Under a mutant the signal gets another function, which `disconnect` would not find.
  if (file.document.bytes.find(site.event + ".disconnect") != std::string::npos)
    site.traits.emplace_back(trait::isDisconnected);
  file.wrap(site, call.value, std::string("Guimut.connected(") + Edit::namePlaceholder + ", ", ")");
}

/// A client or a socket may have a method `connect`, which takes an address or a port.
static bool mayBeFunction(llvm::StringRef argument) {
  return !argument.empty() && !llvm::isDigit(argument.front()) &&
         !llvm::StringRef("\"'`").contains(argument.front());
}

/// Whether the handler could as well be another control's.
static bool canBeSwapped(const Script &script, const Document &document) {
  return script.kind == "binding" &&
         isListed(script.name, "onClicked onTriggered onToggled onTapped") &&
         !script.hasParameters &&
         llvm::none_of(identifiersIn(document.textOf(script.code)), [](const std::string &name) {
           return isListed(name, "mouse source eventPoint arguments");
         });
}

static void addPair(FileSites &file, const Node &one, const Script &first, const Node &other,
                    const Script &second) {
  Site &site = file.add(one, {first.start.begin, first.code.end}, "pair", first.name + other.name,
                        Role::ListenerPair)
                   .site;
  site.subject = Subject::Listener;
  site.event = signalOf(first, one);
  site.listener = nameOfHandler(first);
  site.partner = other.name;
  site.context = {file.locate(second.code)};
  for (const auto &[node, script] : {std::pair(&one, &first), std::pair(&other, &second)}) {
    const std::string code = "(() => {" + file.document.textOf(script->code).str() + "\n})()";
    file.hookCompletion(site, *node,
                        std::string("Guimut.pair(this, ") + Edit::namePlaceholder + ", " +
                            scriptLiteral(code) + (script == &first ? ", true)" : ", false)"));
    file.wrapHandler(site, *script, "listen");
  }
}

/// Neighbours are paired off, so that a handler is in one pair at most.
static void addPairs(FileSites &file, const Node &parent) {
  const Document &document = file.document;
  const Node *waiting = nullptr;
  const Script *first = nullptr;
  for (const Node *child : parent.children) {
    const auto &scripts = child->object.scripts;
    const auto second =
        llvm::find_if(scripts, [&](const Script &one) { return canBeSwapped(one, document); });
    // The root of an implicit component has a context of its own.
    if (second == scripts.end() || !child->isVisual() ||
        (!child->object.holder.empty() && !child->object.isListed))
      continue;
    if (waiting && first->name == second->name &&
        document.textOf(first->code) != document.textOf(second->code)) {
      addPair(file, *std::exchange(waiting, nullptr), *first, *child, *second);
    } else {
      waiting = child;
      first = &*second;
    }
  }
}

void addListenerSites(FileSites &file, bool pairs) {
  for (const Node &node : file.nodes) {
    for (const Script &script : node.object.scripts) {
      if (const std::string signal = signalOf(script, node);
          !signal.empty() && !node.type.is("Component"))
        addHandler(file, node, script, signal);
      for (const Use &use : script.uses)
        if (llvm::StringRef signal = use.name; use.isCall && signal.consume_back(".connect") &&
                                               mayBeFunction(file.document.textOf(use.value)))
          addConnection(file, node, use, signal);
    }
    if (pairs)
      addPairs(file, node);
  }
}

} // namespace guimut::quick
