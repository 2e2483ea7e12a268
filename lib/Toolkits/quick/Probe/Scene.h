// Which objects of a scene a snapshot holds.
//
// It holds what the program's own QML declares, and the buttons that a style makes for it. The
// other parts of a control differ between styles and releases, and Qt's own wrappers have no name,
// so their children stand in their place. A pop-up is a window of its own, as a dialog of widgets
// is, whether or not it is open.
#pragma once

#include "Probe/Core/Snapshot.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace guimut::probe {

struct SceneNode {
  /// An item, a window, a pop-up, an action or a shortcut.
  QObject *object;
  /// What stands for it on screen. Null for an action or a shortcut.
  QQuickItem *item;
  /// The nodes below it follow it directly, up to this index.
  size_t end = 0;
  /// The parts that its style draws it with.
  QQuickItem *background = nullptr, *label = nullptr;
};

/// The first node is that of the window or pop-up.
using SceneTree = std::vector<SceneNode>;

/// The window's tree, and then one for each of its pop-ups.
std::vector<SceneTree> listScene(QQuickWindow *window);

/// In the order in which they were made, with those that widgets render.
std::vector<QQuickWindow *> allScenes();
bool isRenderedByWidget(QQuickWindow *window);

/// As QML spells it, and so the same in every run: "Button" for Button_QMLTYPE_7.
std::string qmlTypeOf(const QObject *object);
/// Its object name, or else its id.
std::string qmlNameOf(QObject *object);

inline bool isAny(const QObject *object, std::initializer_list<const char *> classes) {
  return std::ranges::any_of(classes, [&](const char *name) { return object->inherits(name); });
}

inline bool isTextEditor(const QObject *object) {
  return isAny(object, {"QQuickTextInput", "QQuickTextEdit"});
}

/// Null unless it is a pop-up.
QQuickItem *popupItemOf(const QObject *object);
/// The item that the object is, or that holds all of a window or a pop-up. Null for any other.
QQuickItem *sceneItemOf(QObject *object);
/// An attached object, such as "QQuickAccessibleAttached", if the program has used it.
QObject *attachedTo(const QObject *object, const char *className);

inline QRectF sceneRectOf(const QQuickItem *item) {
  return item->mapRectToScene({0, 0, item->width(), item->height()});
}

/// What its ancestors and its window leave of it.
QRect visibleRectOf(const QQuickItem *item);

/// `parent` is the item of the node above. `isAnimated` leaves out what the animation may change.
void readSceneProperties(const SceneNode &node, const QQuickItem *parent, bool isAnimated,
                         Properties &properties);

} // namespace guimut::probe
