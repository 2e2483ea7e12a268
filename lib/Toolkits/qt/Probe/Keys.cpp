// Keys and shortcuts.
#include "Protocol/RemoteControl.h"
#include "Protocol/Verbs.h"
#include "Toolkits/qt/Probe/Actions.h"
#include "Toolkits/qt/Probe/Gestures.h"
#include "Toolkits/qt/Probe/Helpers.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QShortcut>
#include <QSlider>

#include <set>

// Qt Test's headers declare it, for the same purpose.
QT_BEGIN_NAMESPACE
Q_DECL_IMPORT bool qt_sendShortcutOverrideEvent(QObject *receiver, ulong timestamp, int key,
                                                Qt::KeyboardModifiers modifiers,
                                                const QString &text, bool repeats, ushort count);
QT_END_NAMESPACE

namespace guimut::probe {

Action keyAction(const char *verb, QWidget *widget, int key) {
  return plainAction(verb, [widget = GuardedWidget(widget), key] {
    scrollToAndFocus(widget, Qt::StrongFocus);
    pressKey(widget, key);
  });
}

std::vector<int> keysIn(const std::string &text) {
  const QKeySequence sequence(QString::fromStdString(text), QKeySequence::PortableText);
  std::vector<int> keys;
  for (uint index = 0; index < static_cast<uint>(sequence.count()); ++index) {
#if QT_VERSION_MAJOR == 5
    keys.push_back(sequence[index]);
#else
    keys.push_back(sequence[index].toCombined());
#endif
    if ((keys.back() & ~Qt::KeyboardModifierMask) == Qt::Key_unknown)
      return {};
  }
  return keys;
}

KeyStroke::KeyStroke(int combined)
    : key(combined & ~static_cast<int>(Qt::KeyboardModifierMask)),
      modifiers(QFlag(combined - key)) {
  if (key < Qt::Key_Escape && !(modifiers & ~Qt::ShiftModifier))
    text = QString::fromStdU32String(
        std::u32string(1, modifiers ? static_cast<uint>(key) : QChar::toLower(key)));
}

static void pressKeys(const GuardedWidget &widget, const std::string &text) {
  scrollToAndFocus(widget, Qt::StrongFocus);
  for (const int combined : keysIn(text)) {
    if (!widget)
      return;
    const auto [key, modifiers, typed] = KeyStroke(combined);
    QWidget *focus = widget->window()->focusWidget();
    const GuardedWidget receiver = focus && widget->isAncestorOf(focus) ? focus : widget.data();
    if (!qt_sendShortcutOverrideEvent(receiver, 0, key, modifiers, typed, false, 1))
      pressKey(receiver, key, typed, modifiers);
  }
}

namespace {

/// Gathers the shortcuts that work while a widget has the focus.
struct Shortcuts {
  Action anyKey;
  std::vector<Action> &actions;
  std::set<std::string> known = {};

  void add(const QKeySequence &keys, const QString &caption) {
    const std::string text = utf8(keys.toString(QKeySequence::PortableText));
    if (keysIn(text).empty() || !known.insert(text).second)
      return;
    actions.push_back(anyKey);
    actions.back().values = {text};
    // The deny list knows a shortcut by the name of what it does.
    actions.back().caption = keys == QKeySequence(QKeySequence::Print) ? "Print" : utf8(caption);
  }

  void addThoseOf(const QWidget *owner, bool ofWindow) {
    const auto fits = [ofWindow](Qt::ShortcutContext context) {
      return ofWindow == (context == Qt::WindowShortcut || context == Qt::ApplicationShortcut);
    };
    for (const QAction *action : owner->actions())
      if (action->isEnabled() && action->isVisible() && action->menu() && ofWindow)
        addThoseOf(action->menu(), ofWindow);
      else if (action->isEnabled() && action->isVisible() && fits(action->shortcutContext()))
        add(action->shortcut(), action->text());
    // A mnemonic is left out, or nearly every button would be clicked twice.
    if (const auto *button = qobject_cast<const QAbstractButton *>(owner);
        button && ofWindow && button->shortcut() != QKeySequence::mnemonic(button->text()))
      add(button->shortcut(), button->text().isEmpty() ? button->objectName() : button->text());
    for (const QObject *child : owner->children())
      if (const auto *widget = qobject_cast<const QWidget *>(child)) {
        if (ofWindow && widget->isVisible() && widget->isEnabled() && !widget->isWindow() &&
            !isToolkitHelper(widget))
          addThoseOf(widget, ofWindow);
      } else if (const auto *shortcut = qobject_cast<const QShortcut *>(child)) {
        if (shortcut->isEnabled() && fits(shortcut->context()))
          add(shortcut->key(), shortcut->objectName());
      }
  }
};

} // namespace

void addKeyActions(QWidget *widget, bool explores, std::vector<Action> &actions) {
  const Action anyKey{verb::key,
                      [widget](const std::string &value) { pressKeys(widget, value); },
                      {},
                      [](const std::string &value) { return !keysIn(value).empty(); }};
  if (!explores || qobject_cast<QMenu *>(widget))
    return actions.push_back(anyKey);
  Shortcuts shortcuts{anyKey, actions};
  if (widget->isWindow())
    shortcuts.addThoseOf(widget, /*ofWindow=*/true);
  shortcuts.addThoseOf(widget, /*ofWindow=*/false);
  if (qobject_cast<QSlider *>(widget)) {
    actions.push_back(anyKey);
    actions.back().values = {"End", "Home"};
    actions.back().role = remote::role::boundary;
  } else if (handlesKeys(widget) && !widget->isWindow() && !isEditor(widget) &&
             (widget->focusPolicy() & Qt::StrongFocus)) {
    for (const char *key : sampleKeys)
      shortcuts.add(QKeySequence(QLatin1String(key)), {});
  }
}

} // namespace guimut::probe
