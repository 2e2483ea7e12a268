#include "Analysis/Judge/Folding.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

bool isShownContent(llvm::StringRef property) {
  return llvm::is_contained({"text", "title", "value", "items", "pixmap", "wordWrap"}, property);
}

bool isStyling(const Finding &finding) {
  return finding.kind == PropertyKind::Font || finding.kind == PropertyKind::Look;
}

/// Whether a difference explains another of the same widget, or of one below it.
bool explains(const Finding &cause, const Finding &effect) {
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
  Folder(std::vector<Finding> &findings, const llvm::DenseSet<llvm::StringRef> &mutated)
      : findings(findings), mutated(mutated) {}

  void fold();

private:
  const Finding *causeAbove(const Finding &effect) const;
  const Finding *causeNearby(const Finding &effect, Reach reach, bool inAnyWindow) const;
  const Finding *findCause(const Finding &effect) const;
  void offerAsCause(const Finding &finding);
  bool isPlanted(const Finding &finding) const {
    return isGeometry(finding.kind) && mutated.contains(finding.path);
  }

  std::vector<Finding> &findings;
  const llvm::DenseSet<llvm::StringRef> &mutated;
  llvm::DenseSet<llvm::StringRef> resized;
  llvm::DenseMap<llvm::StringRef, llvm::SmallVector<const Finding *, 2>> byPath;
  /// For each path, the earliest finding of each reach at or below it.
  llvm::DenseMap<llvm::StringRef, std::array<const Finding *, reachCount>> earliestBelow;
};

const Finding *Folder::causeAbove(const Finding &effect) const {
  for (llvm::StringRef path = effect.path; !path.empty(); path = parentPath(path))
    if (const auto found = byPath.find(path); found != byPath.end())
      for (const Finding *cause : found->second)
        if (cause->position <= effect.position && explains(*cause, effect))
          return cause;
  return nullptr;
}

const Finding *Folder::causeNearby(const Finding &effect, Reach reach, bool inAnyWindow) const {
  for (llvm::StringRef path = effect.path; inAnyWindow || !path.empty(); path = parentPath(path)) {
    const Finding *cause = earliestBelow.lookup(path)[reach];
    // The step that opens a window comes just before the first paired step that has the window.
    const bool opensIt = cause && effect.kind == PropertyKind::Step && cause->path == effect.path;
    if (cause && (cause->position <= effect.position || opensIt))
      return cause;
    if (path.empty())
      break;
  }
  return nullptr;
}

const Finding *Folder::findCause(const Finding &effect) const {
  if (effect.kind == PropertyKind::Step)
    return causeNearby(effect, ChangesFlow, /*inAnyWindow=*/true);
  if (const Finding *cause = causeAbove(effect))
    return cause;
  if (isPlanted(effect))
    return nullptr;
  if (isGeometry(effect.kind)) {
    const Finding *cause = causeNearby(effect, Rearranges, /*inAnyWindow=*/false);
    // Of two neighbours that were both resized, nothing tells which pushed the other.
    return cause || resized.contains(effect.path) ? cause : causeNearby(effect, Moves, false);
  }
  if (effect.kind >= PropertyKind::Focus)
    return causeNearby(effect, Repaints, effect.kind == PropertyKind::Focus);
  // A container's list of its children.
  const Finding *child = earliestBelow.lookup(effect.path)[Rearranges];
  if (child && child->kind == PropertyKind::Existence && child->position == effect.position &&
      llvm::is_contained({"items", "count"}, effect.property))
    return child;
  return nullptr;
}

void Folder::offerAsCause(const Finding &finding) {
  byPath[finding.path].push_back(&finding);
  if (finding.cause || finding.kind == PropertyKind::Pixels)
    return;
  const bool takesRoom = finding.kind <= PropertyKind::Visibility;
  const bool reaches[reachCount] = {true, finding.kind == PropertyKind::Size,
                                    takesRoom || isPlanted(finding) ||
                                        (resized.contains(finding.path) &&
                                         (isShownContent(finding.property) || isStyling(finding))),
                                    !isRendering(finding.kind)};
  for (llvm::StringRef path = finding.path;; path = parentPath(path)) {
    for (auto [earliest, applies] : llvm::zip(earliestBelow[path], reaches))
      if (applies && (!earliest || finding.position < earliest->position))
        earliest = &finding;
    if (path.empty())
      break;
  }
}

void Folder::fold() {
  // Only a finding that is earlier in this order can be a cause, so there are no cycles.
  using Order = std::tuple<int, PropertyKind, size_t, unsigned>;
  std::vector<std::pair<Order, Finding *>> real;
  for (Finding &finding : findings) {
    if (!finding.isReal())
      continue;

    const int phase = !isRendering(finding.kind) || isStyling(finding) ? 0
                      : isPlanted(finding)                             ? 1
                                                                       : 2;
    const size_t depth = finding.kind == PropertyKind::Step ? 0 : finding.path.count('/');
    real.push_back({{phase, finding.kind, depth, finding.position}, &finding});
    if (finding.kind == PropertyKind::Size)
      resized.insert(finding.path);
  }
  llvm::sort(real);
  for (Finding *finding : llvm::make_second_range(real)) {
    if (const Finding *cause = findCause(*finding))
      finding->cause = cause->cause.value_or(std::pair(cause->path, cause->property));
    offerAsCause(*finding);
  }
}

} // namespace

void foldConsequences(std::vector<Finding> &findings,
                      const llvm::DenseSet<llvm::StringRef> &mutated) {
  Folder(findings, mutated).fold();
}

} // namespace guimut
