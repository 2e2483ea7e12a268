// Finds the sites of one QML file. Runtime/Guimut/Guimut.qml has the hooks that their edits call.
#pragma once

#include "Scan/ParseResult.h"
#include "Toolkits/quick/Scan/Types.h"

#include <deque>

namespace guimut::quick {

/// An object with what is known of its place in the file.
struct Node {
  const Object &object;
  /// Null for the root of the file or of an inline component.
  const Node *parent;
  Type type;
  /// How messages call it.
  std::string name;
  /// The file's type, or the inline component that it is in.
  std::string owner;
  std::vector<const Node *> children = {};

  bool isVisual() const { return type.kind >= Kind::Item && type.kind <= Kind::Action; }
};

class FileSites {
public:
  FileSites(const Document &document, Types &types, Toolkit version);

  const Document &document;
  Types &types;
  /// In the order of the source.
  std::deque<Node> nodes;
  ParseResult result;

  /// Null if no object of the file has that id.
  const Node *withId(llvm::StringRef id) const;

  /// The result lasts until the next site is added. `identity` tells the site from the node's
  /// others, in words that outlive an edit elsewhere.
  FoundSite &add(const Node &node, Span span, std::string kind, const std::string &identity,
                 unsigned roles);
  void skip(const Node &node, Span span, std::string reason);

  /// The statement runs when the node's object is complete.
  void hookCompletion(Site &site, const Node &node, const std::string &statement) const;
  /// The handler's code becomes a function that this hook calls, so that a `return` ends one call.
  void wrapHandler(Site &site, const Script &script, const char *hook) const;
  void wrap(Site &site, Span span, std::string prefix, std::string suffix,
            bool isInnermost = false) const;
  Location locate(Span span) const;

private:
  const Node &addNode(const Object &object, const Node *parent, std::string owner);

  const Toolkit version;
};

void addObjectSites(FileSites &file);
/// With `pairs`, also those of two controls' handlers.
void addListenerSites(FileSites &file, bool pairs);
void addSettingSites(FileSites &file);

} // namespace guimut::quick
