// The classes of Qt Quick's items and controls are private, so they are read through their
// properties. Only those that Qt or QML declares are read, and none that makes an object on demand.
#include "Probe/Core/PasswordFields.h"
#include "Protocol/Properties.h"
#include "Toolkits/qt/Probe/WidgetReader.h"
#include "Toolkits/quick/Probe/Scene.h"

#include <QColor>
#include <QJSValue>
#include <QKeySequence>
#include <QMetaProperty>

#include <map>
#include <span>

namespace guimut::probe {
namespace {

enum class Form {
  Text,
  OptionalText,
  Flag,
  Number,
  Colour,
  Font,
  Keys,
  Present,
  Class,
  Length,
  EchoMode,
  Renderer,
  Icon
};

struct Reading {
  const char *name, *recordedAs;
  Form form;
  /// It is read only of this class.
  const char *owner = nullptr;

  bool isOfLook() const {
    return form == Form::Colour || form == Form::Font || form == Form::Renderer;
  }
};

constexpr Reading readings[] = {
    {"text", property::text, Form::Text},
    {"currentText", property::text, Form::Text, "QQuickComboBox"},
    {"title", property::title, Form::OptionalText},
    {"placeholderText", property::placeholderText, Form::OptionalText},
    {"checked", property::checked, Form::Flag},
    {"modal", property::modal, Form::Flag},
    {"readOnly", property::readOnly, Form::Flag},
    {"value", property::value, Form::Number},
    {"from", property::minimum, Form::Number},
    {"to", property::maximum, Form::Number},
    {"currentIndex", property::currentIndex, Form::Number},
    {"count", property::count, Form::Number},
    {"validator", property::validator, Form::Class},
    {"maximumLength", property::maxLength, Form::Length},
    {"inputMask", property::inputMask, Form::OptionalText},
    {"echoMode", property::echoMode, Form::EchoMode},
    {"shortcut", property::shortcut, Form::Keys},
    {"portableText", property::shortcut, Form::OptionalText, "QQuickShortcut"},
    {"icon", property::icon, Form::Icon},
    {"source", property::icon, Form::Present, "QQuickImageBase"},
    {"color", property::background, Form::Colour, "QQuickRectangle"},
    {"color", property::background, Form::Colour, "QQuickWindow"},
    {"color", property::foreground, Form::Colour},
    {"font", property::font, Form::Font},
    {"renderType", property::style, Form::Renderer},
};

struct PlannedReading {
  const Reading *reading;
  int index, typeId;
};

using Plan = std::vector<PlannedReading>;

QVariant valueOf(const PlannedReading &planned, const QObject *object) {
#if QT_VERSION_MAJOR == 5
  // Qt 5 would search all types for this one's name each time, in a third of a step's time.
  if (planned.typeId != QMetaType::UnknownType && planned.typeId != QMetaType::QVariant) {
    QVariant value(planned.typeId, nullptr);
    int status = -1;
    void *arguments[] = {value.data(), &value, &status};
    QMetaObject::metacall(const_cast<QObject *>(object), QMetaObject::ReadProperty, planned.index,
                          arguments);
    if (arguments[0] == value.data())
      return value;
  }
#endif
  return object->metaObject()->property(planned.index).read(object);
}

/// The readings of the object's type.
const Plan &planFor(const QObject *object) {
  static auto &known = *new std::map<std::pair<std::string, int>, Plan>;
  const QMetaObject *type = object->metaObject();
  const auto [entry, isNew] = known.try_emplace({type->className(), type->propertyCount()});
  for (const Reading &reading : isNew ? std::span(readings) : std::span<const Reading>()) {
    const int index = type->indexOfProperty(reading.name);
    if (index < 0 || (reading.owner && !object->inherits(reading.owner)))
      continue;
    const std::string_view declarer = type->property(index).enclosingMetaObject()->className();
    const bool isRead = std::ranges::any_of(entry->second, [&](const auto &earlier) {
      return earlier.index == index || earlier.reading->recordedAs == reading.recordedAs;
    });
    if (!isRead && (declarer.starts_with("QQuick") || declarer == "QWindow" ||
                    declarer.find("_QML") != declarer.npos))
      entry->second.push_back({&reading, index, type->property(index).userType()});
  }
  return entry->second;
}

std::string keysIn(const QVariant &value) {
  const bool isStandard = value.userType() == QMetaType::Int;
  return utf8((isStandard ? QKeySequence(static_cast<QKeySequence::StandardKey>(value.toInt()))
                          : QKeySequence(value.toString()))
                  .toString());
}

/// A control's icon is a group of properties.
bool namesIcon(const QVariant &icon) {
  const QMetaObject *type = QMetaType(icon.userType()).metaObject();
  const auto isSet = [&](const char *name) {
    return !type->property(type->indexOfProperty(name))
                .readOnGadget(icon.constData())
                .toString()
                .isEmpty();
  };
  return type && strcmp(type->className(), "QQuickIcon") == 0 && (isSet("name") || isSet("source"));
}

void record(const Reading &reading, const QObject *object, const QVariant &value,
            Properties &properties) {
  constexpr int longestLine = 32767;
  constexpr const char *echoModes[] = {"Normal", "NoEcho", "Password", "PasswordEchoOnEdit"};
  const char *name = reading.recordedAs;
  switch (reading.form) {
  case Form::Text:
    return PasswordFields::ofProcess().contains(object)
               ? properties.password(utf8(value.toString()))
               : properties.text(name, utf8(value.toString()));
  case Form::OptionalText:
    return properties.optionalText(name, utf8(value.toString()));
  case Form::Flag:
    return properties.flag(name, value.toBool());
  case Form::Number:
    return value.userType() == QMetaType::Int || value.userType() == QMetaType::Double
               ? properties.real(name, value.toDouble())
               : void();
  case Form::Colour:
    return value.userType() == QMetaType::QColor
               ? properties.colour(name, value.value<QColor>().rgb(), value.value<QColor>().alpha())
               : void();
  case Form::Font:
    return properties.word(name, withAliases(describeFont(value.value<QFont>())));
  case Form::Keys:
    return properties.optionalText(name, keysIn(value));
  case Form::Present:
    return properties.flag(name, !value.toString().isEmpty());
  case Form::Icon:
    return properties.flag(name, namesIcon(value));
  case Form::Class:
    return value.value<QObject *>() ? properties.word(name, qmlTypeOf(value.value<QObject *>()))
                                    : void();
  case Form::Length:
    return value.toInt() != longestLine ? properties.number(name, value.toInt()) : void();
  case Form::EchoMode:
    return properties.word(name, echoModes[value.toInt() & 3]);
  case Form::Renderer:
    return properties.word(name, value.toInt() == 1 ? "NativeRendering" : "QtRendering");
  }
}

/// With `onlyLook`, the object is a part of a control, and fills in what that lacks.
void readPlanned(const QObject *object, bool withLook, bool onlyLook, Properties &properties) {
  if (!object)
    return;
  for (const PlannedReading &planned : planFor(object))
    if (const Reading *reading = planned.reading;
        reading->isOfLook()
            ? withLook && (!onlyLook || properties.find(reading->recordedAs).empty())
            : !onlyLook)
      record(*reading, object, valueOf(planned, object), properties);
}

void readAttached(const QObject *object, Properties &properties) {
  if (const QObject *tip = attachedTo(object, "QQuickToolTipAttached"))
    properties.optionalText(property::toolTip, utf8(tip->property("text").toString()));
  // A control gives its own text, a password even, as its name.
  if (const QObject *accessible = attachedTo(object, "QQuickAccessibleAttached")) {
    if (const QString name = accessible->property("name").toString();
        name != object->property("text").toString())
      properties.optionalText(property::accessibleName, utf8(name));
    properties.optionalText(property::accessibleDescription,
                            utf8(accessible->property("description").toString()));
  }
  std::string order;
  if (const QObject *navigation = attachedTo(object, "QQuickKeyNavigationAttached"))
    for (const char *key : {"tab", "backtab", "up", "down", "left", "right"})
      if (auto *next = navigation->property(key).value<QObject *>())
        order += std::string(order.empty() ? "" : " ") + key + ":" +
                 (qmlNameOf(next).empty() ? qmlTypeOf(next) : qmlNameOf(next));
  properties.optionalText(property::tabOrder, order);
}

/// Whether it has the focus of its window, or gets it when that becomes active.
bool holdsFocus(const QQuickItem *item) {
  const QQuickItem *holder =
      item->hasFocus() && item->window() ? item->window()->contentItem() : nullptr;
  while (holder && holder->isFocusScope() && holder->scopedFocusItem())
    holder = holder->scopedFocusItem();
  return holder == item;
}

void readGeometry(const SceneNode &node, const QQuickItem *parent, Properties &properties) {
  const auto *window = qobject_cast<QQuickWindow *>(node.object);
  const QRectF own(QPointF(), window ? QSizeF(window->size()) : node.item->size());
  // Where a pop-up lies is mostly where the pointer was.
  const QRectF rect = parent ? node.item->mapRectToItem(parent, own) : own;
  // A binding that divides by zero gives no number.
  if (!qIsFinite(rect.right() + rect.bottom()))
    return;
  if (parent) {
    properties.number(property::x, qRound(rect.x()));
    properties.number(property::y, qRound(rect.y()));
  }
  properties.number(property::width, qRound(rect.width()));
  properties.number(property::height, qRound(rect.height()));
  if (node.item->opacity() != 1)
    properties.real(property::opacity, qRound(node.item->opacity() * 100) / 100.0);
}

} // namespace

void readSceneProperties(const SceneNode &node, const QQuickItem *parent, bool isAnimated,
                         Properties &properties) {
  const QObject *object = node.object;
  const bool isItem = node.item == object;
  const QVariant visible = isItem ? node.item->isVisible() : object->property("visible");
  properties.flag(property::visible, !visible.isValid() || visible.toBool());
  properties.flag(property::enabled,
                  node.item ? node.item->isEnabled() : object->property("enabled").toBool());
  readPlanned(object, /*withLook=*/!isAnimated, /*onlyLook=*/false, properties);
  if (const auto *window = qobject_cast<const QWindow *>(object))
    properties.flag(property::modal, window->isModal());
  if (!node.item)
    return;
  readAttached(object, properties);
  if (isItem)
    properties.flag(property::focus, holdsFocus(node.item));
  if (isAnimated)
    return properties.flag(property::animated, true);
  for (const QQuickItem *part : {node.background, node.label})
    readPlanned(part, /*withLook=*/true, /*onlyLook=*/true, properties);
  readGeometry(node, parent, properties);
}

} // namespace guimut::probe
