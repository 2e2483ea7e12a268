// What Qt Quick's objects are to each other. The classes of its controls are private, so they are
// known by their names and used through their properties.
#pragma once

#include "../../../Runtime/Log.h"

#include <QMetaProperty>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSignalMapper>

namespace guimut::quick {

inline bool isAny(const QObject *object, std::initializer_list<const char *> classes) {
  return object &&
         std::ranges::any_of(classes, [&](const char *name) { return object->inherits(name); });
}

inline QObject *objectAt(const QObject *object, const char *property) {
  return object ? object->property(property).value<QObject *>() : nullptr;
}

inline QQuickItem *itemAt(const QObject *object, const char *property) {
  return qobject_cast<QQuickItem *>(objectAt(object, property));
}

/// Calls back whenever the property changes, for as long as `owner` lives.
template <class Callback>
void watchProperty(QObject *object, const char *name, QObject *owner, Callback callback) {
  const QMetaObject &type = *object->metaObject(), &mapperType = QSignalMapper::staticMetaObject;
  const QMetaProperty property = type.property(type.indexOfProperty(name));
  if (!property.hasNotifySignal())
    return;
  auto *mapper = new QSignalMapper(owner);
  mapper->setMapping(object, 0);
  QObject::connect(object, property.notifySignal(), mapper,
                   mapperType.method(mapperType.indexOfSlot("map()")));
  QObject::connect(mapper, &QSignalMapper::mappedInt, owner, callback);
}

/// A place in a menu, a menu bar, a tab bar or another control that numbers its items.
struct Entry {
  QObject *container = nullptr;
  int index = -1;
  /// A menu makes one of its own for an action or a submenu.
  QQuickItem *item = nullptr;

  bool isInMenu() const { return isAny(container, {"QQuickMenu", "QQuickMenuBar"}); }
};

inline Entry findEntryIn(QObject *container, const QObject *object) {
  if (!isAny(container, {"QQuickMenu", "QQuickContainer"}))
    return {};
  const char *menuOfEntry = container->inherits("QQuickMenuBar") ? "menu" : "subMenu";
  for (int index = 0; index < container->property("count").toInt(); ++index) {
    QQuickItem *item = nullptr;
    QMetaObject::invokeMethod(container, "itemAt", Q_RETURN_ARG(QQuickItem *, item),
                              Q_ARG(int, index));
    if (item == object || objectAt(item, "action") == object ||
        objectAt(item, menuOfEntry) == object)
      return {container, index, item};
  }
  return {};
}

inline Entry entryOf(const QObject *object) {
  QList<QObject *> candidates = {object->parent()};
  if (const auto *item = qobject_cast<const QQuickItem *>(object)) {
    // A container keeps its items in a layout or a view, and a menu is the parent of its own item.
    QQuickItem *above = item->parentItem();
    for (int level = 0; above && level < 3; ++level, above = above->parentItem())
      candidates.append(above->inherits("QQuickPopupItem") ? above->parent() : above);
  }
  for (QObject *candidate : candidates)
    if (const Entry entry = findEntryIn(candidate, object); entry.container)
      return entry;
  return {};
}

/// The item that shows the object, if it is an item, or an action or a menu with an entry.
inline QQuickItem *itemOf(QObject *object) {
  auto *item = qobject_cast<QQuickItem *>(object);
  return item || !object ? item : entryOf(object).item;
}

/// The item that holds all that a window or a pop-up shows. Null for any other object.
inline QQuickItem *rootItemOf(const QObject *object) {
  if (const auto *window = qobject_cast<const QQuickWindow *>(object))
    return window->contentItem();
  for (QObject *child : isAny(object, {"QQuickPopup"}) ? object->children() : QObjectList())
    if (child->inherits("QQuickPopupItem"))
      return static_cast<QQuickItem *>(child);
  return nullptr;
}

/// The item that is on screen when a user could meet the object. For an action it is the nearest
/// one that it was declared in.
inline QQuickItem *placeOf(QObject *object) {
  for (; object; object = object->parent()) {
    if (QQuickItem *item = itemOf(object))
      return item;
    if (QQuickItem *root = rootItemOf(object))
      return root;
  }
  return nullptr;
}

inline bool isOnScreen(const QQuickItem *item) {
  return item && item->isVisible() && item->window() && item->window()->isVisible();
}

/// A binding that divides by zero gives a place or a size that is no number.
inline bool hasArea(const QQuickItem *item) {
  const QPointF corner = item->mapToScene({item->width(), item->height()});
  return item->width() >= 1 && item->height() >= 1 && qIsFinite(corner.manhattanLength());
}

/// Sets a property that belongs to one mutant, and says whether it is new.
inline bool markOnce(QObject *object, const Mutation &mutation, const char *purpose = "") {
  const QByteArray mark = runtime::markPrefix + QByteArray(mutation.id()) + purpose;
  const bool isNew = !object->property(mark).isValid();
  object->setProperty(mark, true);
  return isNew;
}

inline void markAsMutated(QObject *object, const Mutation &mutation) {
  if (object && !object->property(runtime::mutatedMark).isValid())
    object->setProperty(runtime::mutatedMark, QString::fromLatin1(mutation.id()));
}

} // namespace guimut::quick
