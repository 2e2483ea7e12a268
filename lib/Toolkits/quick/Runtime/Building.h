// Makes objects from QML, and puts them into the program's scene or takes them out of it.
#pragma once

#include "Geometry.h"

#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlListReference>
#include <QQmlProperty>

#include <functional>

namespace guimut::quick {

/// The code sees the names that the original's does. `prepare` runs before its bindings. Null if it
/// does not compile.
inline QObject *makeBeside(QObject *original, const QString &code,
                           const std::function<void(QObject *)> &prepare) {
  QQmlContext *context = qmlContext(original);
  if (!context || !context->isValid())
    return nullptr;
  QQmlComponent component(context->engine());
  component.setData(code.toUtf8(), context->resolvedUrl(QUrl("guimut-added.qml")));
  QObject *made = component.isReady() ? component.beginCreate(context) : nullptr;
  if (!made)
    return nullptr;
  QQmlEngine::setObjectOwnership(made, QQmlEngine::CppOwnership);
  made->setParent(original->parent());
  prepare(made);
  component.completeCreate();
  return made;
}

/// A row or a column, which makes room for one more item wherever that comes.
inline bool isLine(const QQuickItem *parent) {
  return isAny(parent, {"QQuickLinearLayout", "QQuickRow", "QQuickColumn", "QQuickFlow"});
}

/// Indices stay, so it comes last, but for a menu, whose entries nobody counts.
inline void addToContainer(const Entry &neighbour, QObject *added) {
  QObject *container = neighbour.container;
  QQmlListReference(container, "contentData").append(added);
  if (const Entry entry = findEntryIn(container, added); entry.container && neighbour.isInMenu())
    QMetaObject::invokeMethod(container, "moveItem", Q_ARG(int, entry.index),
                              Q_ARG(int, neighbour.index + 1));
}

/// The list properties of its parent, or of a group of properties there, that hold the object.
inline QList<QQmlListReference> listsHolding(const QObject *object) {
  QList<QQmlListReference> lists;
  QObject *parent = object->parent();
  const QMetaObject *type = parent ? parent->metaObject() : &QObject::staticMetaObject;
  for (int index = 0; index < type->propertyCount(); ++index) {
    const QMetaProperty property = type->property(index);
    const QByteArray name = property.name();
    // Every object that is declared in an item is in these two.
    if (!QByteArray(property.typeName()).startsWith("QQmlListProperty") || name == "data" ||
        name == "resources")
      continue;
    const QQmlListReference list(parent, name);
    for (int at = 0; list.canAt() && list.canAppend() && at < list.count(); ++at)
      if (list.at(at) == object) {
        lists.append(list);
        break;
      }
  }
  return lists;
}

/// Takes an object that is no item from the properties of its parent.
inline bool removeFromProperties(QObject *object) {
  bool hasRemoved = false;
  for (const QQmlListReference &list : listsHolding(object)) {
    QObjectList others;
    for (int at = 0; at < list.count(); ++at)
      others.append(list.at(at));
    others.removeAll(object);
    if (!list.clear())
      continue;
    for (QObject *other : others)
      list.append(other);
    hasRemoved = true;
  }
  QObject *parent = object->parent();
  const QMetaObject *type = parent ? parent->metaObject() : &QObject::staticMetaObject;
  for (int index = 0; index < type->propertyCount(); ++index)
    if (const QMetaProperty property = type->property(index);
        property.isWritable() && QByteArray(property.typeName()).endsWith('*') &&
        objectAt(parent, property.name()) == object)
      hasRemoved |= QQmlProperty::write(parent, property.name(), QVariant::fromValue(nullptr));
  return hasRemoved;
}

/// Lookups by name no longer find the object, yet it lives as long as its parent does.
inline void disown(QObject *object) {
  if (QObject *parent = object->parent()) {
    auto *holder = new QObject;
    object->setParent(holder);
    QObject::connect(parent, &QObject::destroyed, holder, [holder] { delete holder; });
  }
}

} // namespace guimut::quick
