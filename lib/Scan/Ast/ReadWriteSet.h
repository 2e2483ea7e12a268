// A handler that reads nothing that it writes does the same on a second call. That changes nothing
// if it also gives nothing two values in turn.
#pragma once

#include "Scan/Ast/Unit.h"
#include "Scan/Vocabulary.h"

#include "clang/AST/DeclCXX.h"

namespace guimut {

/// Where a plain value is kept.
struct Storage {
  enum Kind {
    Temporary,
    /// It ends with the handler's call.
    Local,
    /// A field of any object, a global or a capture.
    Variable,
    /// Behind a pointer or reference that cannot be followed.
    Unknown,
    /// One of several places that have all been noted as read.
    Noted,
  };

  Kind kind = Temporary;
  /// For unknown storage, the handler's parameter that refers to it, if any.
  const clang::ValueDecl *variable = nullptr;
  clang::QualType type;
  /// An element or field of the variable.
  bool isPart = false;
  /// No other object has the variable, or it is the receiver's.
  bool isSole = false;
};

/// An object with an identity, such as a widget.
struct Instance {
  /// The most derived class that is known.
  const clang::CXXRecordDecl *type = nullptr;
  /// The variable that is the object, or points to it.
  const clang::ValueDecl *holder = nullptr;
  bool isReceiver = false;
  bool belongsToReceiver = false;
};

/// Equal for values that are surely equal, and 0 where nothing is known.
using ValueKey = size_t;
ValueKey keyOfConstant(uint64_t constant);

/// What one call of a handler reads and writes outside itself.
class ReadWriteSet {
public:
  /// The writes that may have happened on the way to a statement.
  using Path = std::set<size_t>;

  explicit ReadWriteSet(Unit &unit) : unit(unit) {}

  void read(const Storage &storage);
  void write(const Storage &storage, ValueKey value, const Storage &copyOf);
  void call(const KnownMethods &known, llvm::StringRef method, const Instance &object,
            ValueKey arguments);

  /// Whether a second call changes nothing, provided that no file states a fact of `disprovedBy`.
  bool isRepeatable();

  Path path;
  std::set<std::string> disprovedBy;

private:
  struct Access {
    Storage storage;
    StatePart part = StatePart::None;
    Instance object;
    llvm::StringRef method;
    ValueKey value = 0;
    const clang::ValueDecl *copiedParameter = nullptr;
  };

  void addWrite(const Access &write);
  bool undoes(const Access &later, const Access &earlier);
  bool feeds(const Access &write, const Access &read);
  bool areDistinct(const Instance &one, const Instance &other);
  bool mayOwn(const clang::ValueDecl *holder) const;
  bool listenersMayInterfere() const;

  Unit &unit;
  std::vector<Access> reads;
  std::vector<Access> writes;
  bool alternates = false;
};

} // namespace guimut
