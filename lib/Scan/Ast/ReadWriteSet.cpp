#include "Scan/Ast/ReadWriteSet.h"

#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"
#include "Scan/ToolkitScanner.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

using namespace clang;

ValueKey keyOfConstant(uint64_t constant) { return llvm::hash_value(constant); }

static bool mayHold(QualType outer, QualType inner) {
  if (outer->isScalarType())
    return outer->getCanonicalTypeUnqualified() == inner->getCanonicalTypeUnqualified();
  return outer->isArrayType() || !inner->isAnyCharacterType();
}

static bool mayOverlap(const Storage &one, const Storage &other) {
  if (one.kind == Storage::Variable && other.kind == Storage::Variable)
    return one.variable->getCanonicalDecl() == other.variable->getCanonicalDecl();
  return (other.kind == Storage::Unknown && mayHold(one.type, other.type)) ||
         (one.kind == Storage::Unknown && mayHold(other.type, one.type));
}

static bool outlivesCall(const Storage &storage) {
  return storage.kind == Storage::Variable || storage.kind == Storage::Unknown;
}

void ReadWriteSet::read(const Storage &storage) {
  if (outlivesCall(storage))
    reads.emplace_back().storage = storage;
}

void ReadWriteSet::write(const Storage &storage, ValueKey value, const Storage &copyOf) {
  const bool copies = copyOf.kind == Storage::Unknown && !copyOf.isPart && !storage.isPart;
  if (outlivesCall(storage))
    addWrite({storage, StatePart::None, {}, "", value, copies ? copyOf.variable : nullptr});
}

void ReadWriteSet::call(const KnownMethods &known, StringRef method, const Instance &object,
                        ValueKey arguments) {
  const Access access{{}, known.part, object, method, arguments};
  if (known.does == KnownMethods::Reads) {
    if (known.part != StatePart::None)
      reads.push_back(access);
    return;
  }
  if (!known.notifies.empty() && listenersMayInterfere())
    for (const StringRef event : llvm::split(known.notifies, ' '))
      disprovedBy.insert(fact::hasListener(event.str()));
  addWrite(access);
}

/// Only the first call tells others of its change. What they then do to all that the handler has
/// touched so far, the second call would see or undo. Where that is only how a widget looks, the
/// captured state shows it.
bool ReadWriteSet::listenersMayInterfere() const {
  const auto isData = [](const Access &read) {
    const CXXRecordDecl *type = classOf(read.storage.type);
    return read.part != StatePart::None ||
           !(read.storage.type->isPointerType() || read.storage.type.isConstQualified() ||
             (type && isListed(type->getName(), &Vocabulary::smartPointers)));
  };
  return llvm::any_of(reads, isData) || llvm::any_of(path, [&](size_t write) {
           return llvm::is_contained({StatePart::None, StatePart::Content, StatePart::Checked},
                                     writes[write].part);
         });
}

void ReadWriteSet::addWrite(const Access &write) {
  alternates = alternates ||
               llvm::any_of(path, [&](size_t earlier) { return undoes(write, writes[earlier]); });
  path.insert(writes.size());
  writes.push_back(write);
}

bool ReadWriteSet::undoes(const Access &later, const Access &earlier) {
  // A widget may take the focus only once a later call has shown or enabled it.
  if (earlier.part == StatePart::Focus && later.part != StatePart::None)
    return true;
  if (later.part != earlier.part)
    return false;
  // Checking one button may uncheck another.
  if (later.part == StatePart::Checked && later.value != keyOfConstant(0) &&
      earlier.value != keyOfConstant(0))
    return true;
  if (later.value && later.value == earlier.value && later.method == earlier.method)
    return false;
  if (later.part == StatePart::None)
    return mayOverlap(later.storage, earlier.storage);
  return later.part == StatePart::Status || !areDistinct(later.object, earlier.object);
}

bool ReadWriteSet::feeds(const Access &write, const Access &read) {
  if (write.part == StatePart::None || read.part == StatePart::None) {
    // If a parameter refers to the variable that it is copied to, the copy changes nothing.
    const bool isCopied = write.copiedParameter && write.copiedParameter == read.storage.variable;
    return write.part == read.part && !isCopied && mayOverlap(write.storage, read.storage);
  }
  if (read.part == StatePart::Any)
    return true;
  // Unchecking a group box disables what is in it.
  if (read.part == StatePart::Enabled && write.part == StatePart::Checked)
    return true;
  // These reach beyond their object: to children, to a group of buttons, to a frame's bar.
  return write.part == read.part &&
         (llvm::is_contained({StatePart::Enabled, StatePart::Checked, StatePart::Status},
                             read.part) ||
          !areDistinct(write.object, read.object));
}

/// Whether the variable is one whose every value the scan sees being given.
bool ReadWriteSet::mayOwn(const ValueDecl *holder) const {
  if (!holder || !classOf(holder->getType()))
    return false;
  if (const auto *field = dyn_cast<FieldDecl>(holder)) {
    const auto *owner = cast<CXXRecordDecl>(field->getParent());
    return !field->getType()->isPointerType() || !owner->isAggregate() ||
           isListed(owner->getName(), &Vocabulary::formClasses);
  }
  const auto *variable = dyn_cast<VarDecl>(holder);
  return variable && !isa<ParmVarDecl>(variable) && !variable->isInitCapture() &&
         unit.projectFile(variable->getLocation());
}

static bool mayBeOne(const CXXRecordDecl *one, const CXXRecordDecl *other) {
  const auto hasOneRoot = [](const CXXRecordDecl *type) {
    return derivesFrom(type, &Vocabulary::rootClasses);
  };
  return !hasOneRoot(one) || !hasOneRoot(other) || declaresSameEntity(one, other) ||
         one->isDerivedFrom(other);
}

bool ReadWriteSet::areDistinct(const Instance &one, const Instance &other) {
  if (!mayBeOne(one.type, other.type) && !mayBeOne(other.type, one.type) &&
      !unit.scanner->mayBePartOf(one.type, other.type) &&
      !unit.scanner->mayBePartOf(other.type, one.type))
    return true;
  // Two variables that only ever get a `new` object never have the same one.
  const auto owns = [&](const Instance &self, const Instance &beside) {
    return self.isReceiver ? beside.belongsToReceiver : mayOwn(self.holder);
  };
  if (!owns(one, other) || !owns(other, one) || declaresSameEntity(one.holder, other.holder))
    return false;
  for (const ValueDecl *holder : {one.holder, other.holder})
    if (holder && holder->getType()->isPointerType())
      disprovedBy.insert(fact::isShared(scopedName(*holder)));
  return true;
}

bool ReadWriteSet::isRepeatable() {
  return !alternates && llvm::none_of(writes, [&](const Access &write) {
    return llvm::any_of(reads, [&](const Access &read) { return feeds(write, read); });
  });
}

} // namespace guimut
