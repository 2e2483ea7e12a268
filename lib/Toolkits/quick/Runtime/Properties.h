// Reads, writes and takes away the properties that settings give.
#pragma once

#include "../../../Runtime/Amounts.h"

#include <QJSValue>
#include <QQmlProperty>
#include <QQuickItem>
#include <QUrl>

namespace guimut::quick {

/// An attached object is a child of its owner. Looking for it there needs none of the file's
/// imports, and makes none.
inline QQmlProperty propertyAt(QObject *object, const QString &path) {
  if (!object || !path.front().isUpper())
    return {object, path};
  const QByteArray type = "QQuick" + path.section('.', 0, 0).toLatin1() + "Attached";
  for (QObject *child : object->children())
    if (child->inherits(type.constData()))
      return {child, path.section('.', 1)};
  return {};
}

inline bool isEmptyValue(const QVariant &value) {
  if (value.userType() == qMetaTypeId<QJSValue>())
    return isEmptyValue(value.value<QJSValue>().toVariant());
  if (value.canConvert<QObject *>())
    return !value.value<QObject *>();
  if (value.userType() == QMetaType::QVariantList || value.userType() == QMetaType::QStringList)
    return value.toList().isEmpty();
  return !value.isValid() || value.userType() == QMetaType::Nullptr ||
         (value.canConvert<QString>() && value.toString().isEmpty());
}

/// As QML would see it, which converts what it assigns to the property's type.
inline bool isSameValue(const QVariant &given, const QVariant &held) {
  if (held.userType() == QMetaType::Bool)
    return held.toBool() ==
           (given.userType() == QMetaType::Bool || given.userType() == QMetaType::Int ||
                    given.userType() == QMetaType::Double
                ? given.toDouble() != 0
                : !isEmptyValue(given));
  if (isEmptyValue(given) || isEmptyValue(held))
    return isEmptyValue(given) == isEmptyValue(held);
  if (held.canConvert<QObject *>())
    return held.value<QObject *>() == given.value<QObject *>();
  // QML gives an enumerator as a number, and Qt 6 would turn the held one into its name.
  if (QMetaType(held.userType()).flags() & QMetaType::IsEnumeration)
    return held.toInt() == given.toInt();
  // Qt 5 has made a relative address whole.
  if (held.userType() == QMetaType::QUrl)
    return held.toUrl().resolved(QUrl(held.toUrl().fileName())).fileName() ==
           QUrl(given.toString()).fileName();
  return given.canConvert<QString>() && given.toString() == held.toString();
}

/// What the object has when nothing sets the property. An end of a range is opened instead.
inline QVariant blankValue(const QObject *object, const QString &property, const QVariant &given) {
  constexpr int longestLine = 32767;
  const auto isAmong = [&](std::initializer_list<const char *> names) {
    return std::ranges::any_of(names, [&](const char *name) { return property == name; });
  };
  if (property == "visible")
    return !object || !(object->isWindowType() || object->inherits("QQuickPopup"));
  if (property == "enabled")
    return true;
  if (isAmong({"checked", "checkable", "readOnly", "focus", "activeFocus", "ToolTip.visible"}))
    return false;
  if (isAmong({"value", "currentIndex", "checkState", "echoMode"}))
    return 0;
  if (property == "from" || property == "to")
    return property == "from" ? openedBottom(given.toDouble()) : openedTop(given.toDouble());
  if (property == "maximumLength")
    return longestLine;
  if (property == "validator" || property == "model" || property.startsWith("KeyNavigation."))
    return QVariant::fromValue(nullptr);
  return property == "sequences" ? QVariant(QVariantList()) : QVariant(QString());
}

/// An item reads as hidden or disabled while its parent is, whatever it was told itself.
inline bool wouldChange(QObject *object, const QString &property, const QVariant &given) {
  const auto *item = qobject_cast<QQuickItem *>(object);
  const bool isInherited = property == "visible" || property == "enabled";
  if (item && item->parentItem() && isInherited &&
      !item->parentItem()->property(property.toLatin1()).toBool())
    return true;
  const QQmlProperty held = propertyAt(object, property);
  return !held.isValid() || !isSameValue(given, held.read());
}

/// The hint keeps a field's text out of guimut's traces and pictures, as its masking did.
inline void keepSecret(QObject *field) {
  if (field && field->inherits("QQuickTextInput"))
    QQmlProperty::write(field, "inputMethodHints",
                        field->property("inputMethodHints").toInt() | Qt::ImhSensitiveData);
}

} // namespace guimut::quick
