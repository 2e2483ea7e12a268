// Reads, writes and takes away the attributes that a form or a constructor gives an object.
#ifndef GUIMUT_RUNTIME_QT_ATTRIBUTES_H
#define GUIMUT_RUNTIME_QT_ATTRIBUTES_H

#include "../../../Runtime/Amounts.h"
#include "WidgetEffect.h"

#include <QtGui/qicon.h>
#include <QtWidgets/qabstractbutton.h>
#include <QtWidgets/qbuttongroup.h>
#include <QtWidgets/qlabel.h>
#include <QtWidgets/qlineedit.h>
#include <QtWidgets/qtabwidget.h>

namespace guimut {
namespace qt {

/// The name of the object's property for the attribute, or "".
inline const char *propertyOf(const QObject *object, Attribute attribute) {
  static const struct {
    Attribute attribute;
    const char *name;
  } properties[] = {{Attribute::Enabled, "enabled"},
                    {Attribute::Visible, "visible"},
                    {Attribute::Checked, "checked"},
                    {Attribute::Value, "value"},
                    {Attribute::Choice, "currentIndex"},
                    {Attribute::Content, "plainText"},
                    {Attribute::Content, "text"},
                    {Attribute::Label, "text"},
                    {Attribute::Label, "title"},
                    {Attribute::Title, "windowTitle"},
                    {Attribute::ToolTip, "toolTip"},
                    {Attribute::StatusTip, "statusTip"},
                    {Attribute::HelpText, "whatsThis"},
                    {Attribute::Placeholder, "placeholderText"},
                    {Attribute::Icon, "icon"},
                    {Attribute::Icon, "pixmap"},
                    {Attribute::Icon, "windowIcon"},
                    {Attribute::Items, "count"},
                    {Attribute::Items, "topLevelItemCount"},
                    {Attribute::Minimum, "minimum"},
                    {Attribute::Maximum, "maximum"},
                    {Attribute::Length, "maxLength"},
                    {Attribute::InputMask, "inputMask"},
                    {Attribute::ReadOnly, "readOnly"},
                    {Attribute::EchoMode, "echoMode"},
                    {Attribute::Shortcut, "shortcut"},
                    {Attribute::Shortcut, "key"},
                    {Attribute::DefaultButton, "default"},
                    {Attribute::AccessibleName, "accessibleName"},
                    {Attribute::AccessibleDescription, "accessibleDescription"}};
  for (const auto &row : properties)
    if (row.attribute == attribute && object->metaObject()->indexOfProperty(row.name) >= 0)
      return row.name;
  return "";
}

/// Those that the Tab key could reach, in the order in which they were made.
inline QList<QWidget *> tabStopsOf(const QWidget *root) {
  QList<QWidget *> stops;
  for (QObject *child : root->children())
    if (QWidget *widget = qobject_cast<QWidget *>(child)) {
      if (widget->isWindow())
        continue;
      if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy())
        stops.append(widget);
      stops.append(tabStopsOf(widget));
    }
  return stops;
}

inline QString tabOrderOf(const QWidget *root) {
  const QList<QWidget *> stops = tabStopsOf(root);
  QString order;
  const QWidget *window = root->window();
  for (QWidget *next = window->nextInFocusChain(); next != window; next = next->nextInFocusChain())
    if (stops.contains(next))
      order.append(QString::number(stops.indexOf(next))).append(QLatin1Char(' '));
  return order;
}

/// The tabs of which the widget is a page.
inline QTabWidget *tabsOf(QObject *page) {
  return qobject_cast<QTabWidget *>(page->parent() ? page->parent()->parent() : nullptr);
}

/// A value that can be compared. A picture gives whether there is one.
inline QVariant readAttribute(QObject *object, Attribute attribute) {
  QWidget *widget = qobject_cast<QWidget *>(object);
  QLabel *label = qobject_cast<QLabel *>(object);
  if (widget && attribute == Attribute::Enabled)
    return !widget->testAttribute(Qt::WA_ForceDisabled);
  if (widget && attribute == Attribute::Visible)
    return !isHiddenOnPurpose(widget);
  if (widget && attribute == Attribute::TabOrder)
    return tabOrderOf(widget);
  if (label && attribute == Attribute::Buddy)
    return label->buddy() != nullptr;
  if (tabsOf(object) && attribute == Attribute::PartLabel)
    return tabsOf(object)->tabText(tabsOf(object)->indexOf(widget));
  const QVariant value = object->property(propertyOf(object, attribute));
  if (attribute == Attribute::Icon)
    return label ? !value.value<QPixmap>().isNull() : !value.value<QIcon>().isNull();
  return attribute == Attribute::Shortcut ? QVariant(value.value<QKeySequence>().toString())
                                          : value;
}

/// Qt keeps one button of an exclusive group checked.
inline void uncheck(QAbstractButton *button) {
  QButtonGroup *group = button->group();
  const bool wasExclusive = group ? group->exclusive() : button->autoExclusive();
  group ? group->setExclusive(false) : button->setAutoExclusive(false);
  button->setChecked(false);
  group ? group->setExclusive(wasExclusive) : button->setAutoExclusive(wasExclusive);
}

/// No listener is told, as none would be if the object had never had another value.
inline void writeAttribute(QObject *object, Attribute attribute, const QVariant &value) {
  const QSignalBlocker silence(object);
  QAbstractButton *button = qobject_cast<QAbstractButton *>(object);
  if (tabsOf(object) && attribute == Attribute::PartLabel)
    tabsOf(object)->setTabText(tabsOf(object)->indexOf(qobject_cast<QWidget *>(object)),
                               value.toString());
  else if (button && attribute == Attribute::Checked && !value.toBool())
    uncheck(button);
  else if (*propertyOf(object, attribute))
    object->setProperty(propertyOf(object, attribute), value);
}

inline void writeText(QObject *object, Attribute attribute, const QString &text) {
  // A button's new text would take away a shortcut that was set apart from it.
  const QVariant shortcut = object->property("shortcut");
  const bool isOwn =
      qobject_cast<QAbstractButton *>(object) &&
      shortcut.value<QKeySequence>() != QKeySequence::mnemonic(object->property("text").toString());
  writeAttribute(object, attribute, text);
  if (isOwn)
    writeAttribute(object, Attribute::Shortcut, shortcut);
}

/// The hint keeps the field's text out of guimut's traces and pictures, as its masking did.
inline void unmask(QLineEdit *field) {
  field->setEchoMode(QLineEdit::Normal);
  field->setInputMethodHints(field->inputMethodHints() | Qt::ImhSensitiveData);
}

inline QVariant blankValue(const QObject *object, Attribute attribute) {
  constexpr int longestLine = 32767;
  switch (attribute) {
  case Attribute::Enabled:
  case Attribute::Visible:
    return true;
  case Attribute::Checked:
  case Attribute::ReadOnly:
  case Attribute::DefaultButton:
    return false;
  case Attribute::Value:
  case Attribute::Choice:
    return 0;
  case Attribute::Length:
    return longestLine;
  case Attribute::Icon:
    return object->inherits("QLabel") ? QVariant::fromValue(QPixmap())
                                      : QVariant::fromValue(QIcon());
  case Attribute::Shortcut:
    return QVariant::fromValue(QKeySequence());
  default:
    return QString();
  }
}

/// Opens one end of the range or both, beyond these bounds.
inline void openRange(QObject *object, Attribute attribute, double bottom, double top) {
  if (attribute != Attribute::Maximum)
    writeAttribute(object, Attribute::Minimum, openedBottom(bottom));
  if (attribute != Attribute::Minimum)
    writeAttribute(object, Attribute::Maximum, openedTop(top));
}

/// Leaves the object as if nothing had set the attribute. A range is opened instead.
inline void clearAttribute(QObject *object, Attribute attribute) {
  const QSignalBlocker silence(object);
  QLabel *label = qobject_cast<QLabel *>(object);
  QLineEdit *field = qobject_cast<QLineEdit *>(object);
  if (isBound(attribute)) {
    openRange(object, attribute, readAttribute(object, Attribute::Minimum).toDouble(),
              readAttribute(object, Attribute::Maximum).toDouble());
  } else if (attribute == Attribute::Items) {
    QMetaObject::invokeMethod(object, "clear");
  } else if (label && attribute == Attribute::Buddy) {
    label->setBuddy(nullptr);
  } else if (field && attribute == Attribute::EchoMode) {
    unmask(field);
  } else if (object->isWidgetType() && attribute == Attribute::TabOrder) {
    const QList<QWidget *> stops = tabStopsOf(static_cast<QWidget *>(object));
    for (int at = 1; at < stops.size(); ++at)
      QWidget::setTabOrder(stops[at - 1], stops[at]);
  } else {
    writeAttribute(object, attribute, blankValue(object, attribute));
  }
}

} // namespace qt
} // namespace guimut

#endif
