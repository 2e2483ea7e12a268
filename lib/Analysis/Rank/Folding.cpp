#include "Analysis/Rank/Folding.h"

#include "Model/Property.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

bool isShownContent(llvm::StringRef property) {
  return llvm::is_contained<llvm::StringRef>({property::text, property::title, property::value,
                                              property::items, "pixmap", property::wordWrap},
                                             property);
}

bool isStyling(const RawMismatch &mismatch) {
  return mismatch.kind == PropertyKind::Font || mismatch.kind == PropertyKind::Look;
}

/// Whether a difference explains another of the same widget, or of one below it.
bool explains(const RawMismatch &cause, const RawMismatch &effect) {
  using enum PropertyKind;
  const bool below = cause.path != effect.path;
  const PropertyKind kind = effect.kind;
  if (kind == Pixels)
    return !below || cause.kind != Focus;
  // Most of what a parent is, its children inherit.
  if (below && cause.property == effect.property && cause.kind != Content && cause.kind != Position)
    return true;
  switch (cause.kind) {
  case Existence:
  case Class:
    return true;
  case Visibility:
    return isRendering(kind);
  case Enabling:
    return kind == Look || kind == Focus;
  case Content:
    // Qt builds spin boxes and the like from widgets of its own.
    if (below && effect.path.contains("/qt_") && kind == Content)
      return true;
    return kind == Echo || (kind == Size && isShownContent(cause.property)) ||
           (below && cause.property == property::currentIndex &&
            (kind == Visibility || isRendering(kind)));
  case Font:
    return isGeometry(kind);
  case Look:
    return cause.property.starts_with(property::style) && isRendering(kind);
  case Size:
    return below && isGeometry(kind);
  default:
    return false;
  }
}

/// What a difference can do to the widgets around it.
enum Influence { Repaints, Moves, Rearranges, ChangesFlow, influenceCount };

class ConsequenceFolder {
public:
  ConsequenceFolder(std::vector<RawMismatch> &mismatches,
                    const llvm::DenseSet<llvm::StringRef> &mutated)
      : mismatches(mismatches), mutated(mutated) {}

  void fold();

private:
  const RawMismatch *causeAbove(const RawMismatch &effect) const;
  const RawMismatch *causeNearby(const RawMismatch &effect, Influence influence,
                                 bool inAnyWindow) const;
  const RawMismatch *findCause(const RawMismatch &effect) const;
  void offerAsCause(const RawMismatch &mismatch);
  bool isMutatedGeometry(const RawMismatch &mismatch) const {
    return isGeometry(mismatch.kind) && mutated.contains(mismatch.path);
  }

  std::vector<RawMismatch> &mismatches;
  const llvm::DenseSet<llvm::StringRef> &mutated;
  llvm::DenseSet<llvm::StringRef> resized;
  llvm::DenseMap<llvm::StringRef, llvm::SmallVector<const RawMismatch *, 2>> byPath;
  /// For each path, the earliest mismatch of each influence at or below it.
  llvm::DenseMap<llvm::StringRef, std::array<const RawMismatch *, influenceCount>> earliestBelow;
};

const RawMismatch *ConsequenceFolder::causeAbove(const RawMismatch &effect) const {
  for (llvm::StringRef path = effect.path; !path.empty(); path = parentPath(path))
    if (const auto found = byPath.find(path); found != byPath.end())
      for (const RawMismatch *cause : found->second)
        if (cause->position <= effect.position && explains(*cause, effect))
          return cause;
  return nullptr;
}

const RawMismatch *ConsequenceFolder::causeNearby(const RawMismatch &effect, Influence influence,
                                                  bool inAnyWindow) const {
  for (llvm::StringRef path = effect.path; inAnyWindow || !path.empty(); path = parentPath(path)) {
    const RawMismatch *cause = earliestBelow.lookup(path)[influence];
    // The step that opens a window comes just before the first paired step that has the window.
    const bool opensIt = cause && effect.kind == PropertyKind::Step && cause->path == effect.path;
    if (cause && (cause->position <= effect.position || opensIt))
      return cause;
    if (path.empty())
      break;
  }
  return nullptr;
}

const RawMismatch *ConsequenceFolder::findCause(const RawMismatch &effect) const {
  if (effect.kind == PropertyKind::Step)
    return causeNearby(effect, ChangesFlow, /*inAnyWindow=*/true);
  if (const RawMismatch *cause = causeAbove(effect))
    return cause;
  if (isMutatedGeometry(effect))
    return nullptr;
  if (isGeometry(effect.kind)) {
    const RawMismatch *cause = causeNearby(effect, Rearranges, /*inAnyWindow=*/false);
    // Of two neighbours that were both resized, nothing tells which pushed the other.
    return cause || resized.contains(effect.path) ? cause : causeNearby(effect, Moves, false);
  }
  if (effect.kind >= PropertyKind::Focus)
    return causeNearby(effect, Repaints, effect.kind == PropertyKind::Focus);
  // A container's list of its children.
  const RawMismatch *child = earliestBelow.lookup(effect.path)[Rearranges];
  if (child && child->kind == PropertyKind::Existence && child->position == effect.position &&
      llvm::is_contained({property::items, property::count}, effect.property))
    return child;
  return nullptr;
}

void ConsequenceFolder::offerAsCause(const RawMismatch &mismatch) {
  byPath[mismatch.path].push_back(&mismatch);
  if (mismatch.cause || mismatch.kind == PropertyKind::Pixels)
    return;
  const bool takesRoom = mismatch.kind <= PropertyKind::Visibility;
  const bool influences[influenceCount] = {
      true, mismatch.kind == PropertyKind::Size,
      takesRoom || isMutatedGeometry(mismatch) ||
          (resized.contains(mismatch.path) &&
           (isShownContent(mismatch.property) || isStyling(mismatch))),
      !isRendering(mismatch.kind)};
  for (llvm::StringRef path = mismatch.path;; path = parentPath(path)) {
    for (auto [earliest, applies] : llvm::zip(earliestBelow[path], influences))
      if (applies && (!earliest || mismatch.position < earliest->position))
        earliest = &mismatch;
    if (path.empty())
      break;
  }
}

void ConsequenceFolder::fold() {
  // Only a mismatch that is earlier in this order can be a cause, so there are no cycles.
  using Order = std::tuple<int, PropertyKind, size_t, unsigned>;
  std::vector<std::pair<Order, RawMismatch *>> real;
  for (RawMismatch &mismatch : mismatches) {
    if (!mismatch.isReal())
      continue;

    const int phase = !isRendering(mismatch.kind) || isStyling(mismatch) ? 0
                      : isMutatedGeometry(mismatch)                      ? 1
                                                                         : 2;
    const size_t depth = mismatch.kind == PropertyKind::Step ? 0 : mismatch.path.count('/');
    real.push_back({{phase, mismatch.kind, depth, mismatch.position}, &mismatch});
    if (mismatch.kind == PropertyKind::Size)
      resized.insert(mismatch.path);
  }
  llvm::sort(real);
  for (RawMismatch *mismatch : llvm::make_second_range(real)) {
    if (const RawMismatch *cause = findCause(*mismatch))
      mismatch->cause = cause->cause.value_or(std::pair(cause->path, cause->property));
    offerAsCause(*mismatch);
  }
}

} // namespace

void foldConsequences(std::vector<RawMismatch> &mismatches,
                      const llvm::DenseSet<llvm::StringRef> &mutated) {
  ConsequenceFolder(mismatches, mutated).fold();
}

} // namespace guimut
