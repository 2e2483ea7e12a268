#include "Analysis/Judge/Folding.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

bool isShownContent(llvm::StringRef property) {
  return llvm::is_contained({"text", "title", "value", "items", "pixmap", "wordWrap"}, property);
}

bool isStyling(const Sighting &sighting) {
  return sighting.kind == PropertyKind::Font || sighting.kind == PropertyKind::Look;
}

/// Whether a difference explains another of the same widget, or of one below it.
bool explains(const Sighting &cause, const Sighting &effect) {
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
           (below && cause.property == "currentIndex" && (kind == Visibility || isRendering(kind)));
  case Font:
    return isGeometry(kind);
  case Look:
    return cause.property.starts_with("style") && isRendering(kind);
  case Size:
    return below && isGeometry(kind);
  default:
    return false;
  }
}

/// What a difference can do to the widgets around it.
enum Reach { Repaints, Moves, Rearranges, ChangesFlow, reachCount };

class Folder {
public:
  Folder(std::vector<Sighting> &sightings, const llvm::DenseSet<llvm::StringRef> &mutated)
      : sightings(sightings), mutated(mutated) {}

  void fold();

private:
  const Sighting *causeAbove(const Sighting &effect) const;
  const Sighting *causeNearby(const Sighting &effect, Reach reach, bool inAnyWindow) const;
  const Sighting *findCause(const Sighting &effect) const;
  void offerAsCause(const Sighting &sighting);
  bool isPlanted(const Sighting &sighting) const {
    return isGeometry(sighting.kind) && mutated.contains(sighting.path);
  }

  std::vector<Sighting> &sightings;
  const llvm::DenseSet<llvm::StringRef> &mutated;
  llvm::DenseSet<llvm::StringRef> resized;
  llvm::DenseMap<llvm::StringRef, llvm::SmallVector<const Sighting *, 2>> byPath;
  /// For each path, the earliest sighting of each reach at or below it.
  llvm::DenseMap<llvm::StringRef, std::array<const Sighting *, reachCount>> earliestBelow;
};

const Sighting *Folder::causeAbove(const Sighting &effect) const {
  for (llvm::StringRef path = effect.path; !path.empty(); path = parentPath(path))
    if (const auto found = byPath.find(path); found != byPath.end())
      for (const Sighting *cause : found->second)
        if (cause->position <= effect.position && explains(*cause, effect))
          return cause;
  return nullptr;
}

const Sighting *Folder::causeNearby(const Sighting &effect, Reach reach, bool inAnyWindow) const {
  for (llvm::StringRef path = effect.path; inAnyWindow || !path.empty(); path = parentPath(path)) {
    const Sighting *cause = earliestBelow.lookup(path)[reach];
    // The step that opens a window comes just before the first paired step that has the window.
    const bool opensIt = cause && effect.kind == PropertyKind::Step && cause->path == effect.path;
    if (cause && (cause->position <= effect.position || opensIt))
      return cause;
    if (path.empty())
      break;
  }
  return nullptr;
}

const Sighting *Folder::findCause(const Sighting &effect) const {
  if (effect.kind == PropertyKind::Step)
    return causeNearby(effect, ChangesFlow, /*inAnyWindow=*/true);
  if (const Sighting *cause = causeAbove(effect))
    return cause;
  if (isPlanted(effect))
    return nullptr;
  if (isGeometry(effect.kind)) {
    const Sighting *cause = causeNearby(effect, Rearranges, /*inAnyWindow=*/false);
    // Of two neighbours that were both resized, nothing tells which pushed the other.
    return cause || resized.contains(effect.path) ? cause : causeNearby(effect, Moves, false);
  }
  if (effect.kind >= PropertyKind::Focus)
    return causeNearby(effect, Repaints, effect.kind == PropertyKind::Focus);
  // A container's list of its children.
  const Sighting *child = earliestBelow.lookup(effect.path)[Rearranges];
  if (child && child->kind == PropertyKind::Existence && child->position == effect.position &&
      llvm::is_contained({"items", "count"}, effect.property))
    return child;
  return nullptr;
}

void Folder::offerAsCause(const Sighting &sighting) {
  byPath[sighting.path].push_back(&sighting);
  if (sighting.cause || sighting.kind == PropertyKind::Pixels)
    return;
  const bool takesRoom = sighting.kind <= PropertyKind::Visibility;
  const bool reaches[reachCount] = {
      true, sighting.kind == PropertyKind::Size,
      takesRoom || isPlanted(sighting) ||
          (resized.contains(sighting.path) &&
           (isShownContent(sighting.property) || isStyling(sighting))),
      !isRendering(sighting.kind)};
  for (llvm::StringRef path = sighting.path;; path = parentPath(path)) {
    for (auto [earliest, applies] : llvm::zip(earliestBelow[path], reaches))
      if (applies && (!earliest || sighting.position < earliest->position))
        earliest = &sighting;
    if (path.empty())
      break;
  }
}

void Folder::fold() {
  // Only a sighting that is earlier in this order can be a cause, so there are no cycles.
  using Order = std::tuple<int, PropertyKind, size_t, unsigned>;
  std::vector<std::pair<Order, Sighting *>> real;
  for (Sighting &sighting : sightings) {
    if (!sighting.isReal())
      continue;

    const int phase = !isRendering(sighting.kind) || isStyling(sighting) ? 0
                      : isPlanted(sighting)                              ? 1
                                                                         : 2;
    const size_t depth = sighting.kind == PropertyKind::Step ? 0 : sighting.path.count('/');
    real.push_back({{phase, sighting.kind, depth, sighting.position}, &sighting});
    if (sighting.kind == PropertyKind::Size)
      resized.insert(sighting.path);
  }
  llvm::sort(real);
  for (Sighting *sighting : llvm::make_second_range(real)) {
    if (const Sighting *cause = findCause(*sighting))
      sighting->cause = cause->cause.value_or(std::pair(cause->path, cause->property));
    offerAsCause(*sighting);
  }
}

} // namespace

void foldConsequences(std::vector<Sighting> &sightings,
                      const llvm::DenseSet<llvm::StringRef> &mutated) {
  Folder(sightings, mutated).fold();
}

} // namespace guimut
