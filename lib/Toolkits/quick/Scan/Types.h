// What a type that a QML file names is, as far as the project's files and Qt's own names tell.
#pragma once

#include "Scan/ProjectFiles.h"
#include "Toolkits/quick/Scan/Syntax.h"

namespace guimut::quick {

enum class Kind {
  /// It is from a module that is not the project's, and its name tells nothing.
  Unknown,
  Item,
  Window,
  Popup,
  Menu,
  Action,
  /// One that the platform may show in its own way.
  StandardDialog,
  /// No part of what is on screen, such as a timer or a model.
  Other,
};

struct Type {
  Kind kind = Kind::Unknown;
  /// The type of Qt's that it is or derives from, such as "Button".
  std::string base;
  /// The project has added to that type.
  bool isDerived = false;
  /// An action that can be hidden.
  bool hasVisible = false;
  /// It cannot be made unless it is given some properties.
  bool hasRequiredProperty = false;

  /// `names` are between spaces, and may have a `*`.
  bool is(llvm::StringRef names) const;
};

/// By the name alone.
Type builtInType(llvm::StringRef name);
/// For a type from elsewhere, such as Kirigami's: that of Qt's whose name it ends with.
Type likelyType(llvm::StringRef name);

class Types {
public:
  Types(const Documents &documents, const ProjectFiles &project)
      : documents(documents), project(project) {}

  Type of(const Object &object, const Document &document);
  /// That of the object which an alias of this one, or of a file that it derives from, stands for.
  std::optional<Type> ofAlias(const Object &object, const Document &document, llvm::StringRef name);

private:
  Type named(llvm::StringRef qualified, const Document &document);
  Type ofRoot(const Object &root, const Document &document);
  const Document *findFile(llvm::StringRef name, llvm::StringRef qualifier,
                           const Document &from) const;
  Type ofClass(llvm::StringRef name);
  void readClasses();

  const Documents &documents;
  const ProjectFiles &project;
  /// The roots whose types are being looked up. A file is often named as the type that it extends.
  std::vector<const Object *> open;
  bool hasReadClasses = false;
  /// The bases of the project's C++ classes, and the class behind each name that is registered.
  std::map<std::string, std::set<std::string>> bases;
  std::map<std::string, std::string> registered;
};

} // namespace guimut::quick
