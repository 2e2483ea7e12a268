// A QML file as guimut-qml-parser describes it: its objects, and what of their JavaScript matters
// for sites.
#pragma once

#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>
#include <vector>

namespace guimut::quick {

/// The bytes [begin, end) of the file.
struct Span {
  unsigned begin = 0, end = 0;

  bool isEmpty() const { return begin == end; }
};

/// An assignment to a dotted name, or a call of one.
struct Use {
  std::string name;
  bool isCall = false;
  Span span;
  /// What is assigned, or the last argument; and its text, if that is a string.
  Span value;
  std::string text;
};

/// A binding, a signal handler, a function, or the value of a property that the object declares.
struct Script {
  /// "binding", "method" or "property".
  std::string kind;
  /// With its group, as in "icon.source".
  std::string name;
  /// Its first token.
  Span start;
  /// "constant", "expression" or "statement"; "function" with braces, or "arrow" without.
  std::string form;
  /// The expression or statement; of a function, its body.
  Span code;
  bool hasParameters = false;
  /// Those of a function's own body.
  std::vector<Span> statements;
  /// The expressions that may be a binding's value.
  std::vector<Span> results;
  std::vector<Use> uses;
  /// Its variables and parameters, which hide properties.
  std::vector<std::string> locals;
  /// The first string in it.
  std::string text;
};

struct Object {
  /// With its qualifier, as in "Controls.Button".
  std::string type;
  Span span, brace;
  /// The property of its parent that it is the value of, or in the list of. Empty for the default
  /// one, and "on" for a behaviour or a value source.
  std::string holder;
  bool isListed = false;
  /// The name of the inline component that it is the root of.
  std::string component;
  std::vector<Script> scripts;
  std::vector<Object> children;
  /// The names of its own properties and signals.
  std::vector<std::string> declared;
  bool hasRequiredProperty = false;

  const Script *binding(llvm::StringRef name) const;
  /// Without the qualifier.
  llvm::StringRef typeName() const;
};

struct Import {
  /// One of the two is empty.
  std::string module, path;
  std::string qualifier;
  Span version;
};

struct Document {
  /// Relative to the project's root.
  std::string file;
  std::string bytes;
  /// Qt's message, after the file's name and a colon. Empty if the file parses.
  std::string errors;
  /// Its first token, before which an import can stand.
  Span start;
  std::vector<Import> imports;
  Object root;

  llvm::StringRef textOf(Span span) const {
    return llvm::StringRef(bytes).slice(span.begin, span.end);
  }
  /// Empty if the object has none.
  llvm::StringRef idOf(const Object &object) const;
  /// Its imports on one line, for code that is compiled apart.
  std::string importLine() const;
};

/// By their files.
using Documents = std::map<std::string, Document>;

/// Where guimut's own parser is, if it was built with one.
fs::path ownParser();

llvm::Expected<Documents> parseDocuments(const fs::path &parser, const fs::path &root,
                                         llvm::ArrayRef<std::string> files);

/// A string of JavaScript, in which no placeholder of an edit can be found.
std::string scriptLiteral(llvm::StringRef text);

} // namespace guimut::quick
