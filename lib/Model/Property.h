#pragma once

#include "Protocol/Properties.h"

#include "llvm/ADT/StringRef.h"

namespace guimut {

/// No trace has these. A mismatch names them for a widget, or a step, that only one version has.
namespace property {
inline constexpr char exists[] = "exists";
inline constexpr char step[] = "step";
} // namespace property

/// What a property tells of its widget. Among equals, mismatches are ranked in this order: function
/// up to and including Step, then rendering.
enum class PropertyKind {
  Existence,
  Class,
  Visibility,
  Enabling,
  /// Text, value, items, and any property that is not known by name.
  Content,
  /// Repeats or follows the content, as a line edit's displayText does.
  Echo,
  /// Not a widget's own: a step that only one version has.
  Step,
  Size,
  Position,
  Font,
  Look,
  Focus,
  Pixels,
};

PropertyKind kindOfProperty(llvm::StringRef name);

inline bool isRendering(PropertyKind kind) { return kind > PropertyKind::Step; }

inline bool isGeometry(PropertyKind kind) {
  return kind == PropertyKind::Size || kind == PropertyKind::Position;
}

} // namespace guimut
