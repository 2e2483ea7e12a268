// What a person can do with each of Qt Quick's controls.
#include "Probe/Core/FieldValues.h"
#include "Probe/Core/PasswordFields.h"
#include "Protocol/Verbs.h"
#include "Toolkits/qt/Probe/Actions.h"
#include "Toolkits/qt/Probe/WidgetReader.h"
#include "Toolkits/quick/Probe/SceneInput.h"

#include <QKeySequence>
#include <QMetaMethod>
#include <QValidator>

#include <set>

namespace guimut::probe {

static Action sceneKeyAction(const char *verb, QQuickItem *item, int key,
                             Qt::KeyboardModifiers modifiers = {}) {
  return plainAction(verb, [=, guarded = GuardedItem(item)] {
    focusItem(guarded);
    pressKeyIn(guarded, key, {}, modifiers);
  });
}

/// The text of the label just before it.
static std::string labelBefore(QQuickItem *editor) {
  const QList<QQuickItem *> siblings = editor->parentItem()->childItems();
  const QQuickItem *before = siblings.value(siblings.indexOf(editor) - 1);
  return before && before->inherits("QQuickText") ? utf8(before->property("text").toString()) : "";
}

static void addTyping(QQuickItem *editor, bool explores, std::vector<Action> &actions) {
  const bool isLine = editor->inherits("QQuickTextInput");
  actions.push_back(
      notExplored(sceneKeyAction(verb::selectAll, editor, Qt::Key_A, Qt::ControlModifier)));
  if (editor->property("readOnly").toBool())
    return;
  Action typing = {verb::type, [guarded = GuardedItem(editor)](const std::string &value) {
                     focusItem(guarded);
                     if (guarded)
                       QMetaObject::invokeMethod(guarded, "selectAll");
                     if (value.empty())
                       pressKeyIn(guarded, Qt::Key_Backspace);
                     for (const uint code : QString::fromStdString(value).toUcs4())
                       pressKeyIn(guarded,
                                  static_cast<int>(code == '\n' ? uint{Qt::Key_Return}
                                                                : uint{QChar::toUpper(code)}),
                                  QString::fromStdU32String(std::u32string(1, code)));
                   }};
  if (explores) {
    const std::string label = labelBefore(editor),
                      placeholder = utf8(editor->property("placeholderText").toString());
    Field field;
    // A password must be the same in both of its fields, whatever they are called.
    if (!PasswordFields::ofProcess().contains(editor)) {
      field.name = qmlNameOf(editor) + ' ' + label;
      field.placeholder = placeholder;
    }
    if (isLine)
      describeLimits(
          utf8(editor->property("inputMask").toString()), editor->property("maximumLength").toInt(),
          qobject_cast<QValidator *>(editor->property("validator").value<QObject *>()), field);
    typing.values = valuesFor(field);
    const bool isEmpty = editor->property("text").toString().isEmpty() ||
                         editor->property("acceptableInput") == QVariant(false);
    typing.role = isEmpty ? remote::role::fill : remote::role::replace;
    typing.caption = label.empty() ? placeholder : label;
  }
  actions.push_back(std::move(typing));
  if (isLine)
    actions.push_back(sceneKeyAction(verb::enter, editor, Qt::Key_Return));
}

static bool acceptsDialog(const QQuickItem *button) {
  constexpr int acceptRole = 0;
  const QObject *place = attachedTo(button, "QQuickDialogButtonBoxAttached");
  return place && place->property("buttonRole").toInt() == acceptRole;
}

static void addItemActions(QQuickItem *item, bool explores, std::vector<Action> &actions) {
  const auto click = [&](const char *verb, Qt::MouseButton button, int times = 1) {
    actions.push_back(plainAction(verb, [=] { clickItem(item, button, times); }));
  };
  if (item->inherits("QQuickAbstractButton")) {
    click(verb::click, Qt::LeftButton);
    actions.back().role = acceptsDialog(item) ? remote::role::submit : nullptr;
  } else if (isTextEditor(item)) {
    addTyping(item, explores, actions);
  } else if (item->inherits("QQuickComboBox")) {
    actions.push_back(choiceAction(verb::select, item->property("count").toInt(), rowsTried,
                                   [box = GuardedItem(item)](int row) {
                                     focusItem(box);
                                     if (box)
                                       box->setProperty("currentIndex", row);
                                     if (box)
                                       QMetaObject::invokeMethod(box, "activated", Q_ARG(int, row));
                                   }));
  } else if (isAny(item, {"QQuickSpinBox", "QQuickSlider", "QQuickDial"})) {
    const bool isLevel = item->property("orientation").toInt() == Qt::Horizontal;
    actions.push_back(sceneKeyAction(verb::increase, item, isLevel ? Qt::Key_Right : Qt::Key_Up));
    actions.push_back(sceneKeyAction(verb::decrease, item, isLevel ? Qt::Key_Left : Qt::Key_Down));
  } else {
    // A mouse area, a tap handler, or a class of the program's own.
    const QObject *tap = handlerOf(item, "QQuickTapHandler");
    const bool takesClicks = item->inherits("QQuickMouseArea") ||
                             !isAny(item, {"QQuickControl", "QQuickFlickable", "QQuickText"});
    const Qt::MouseButtons buttons =
        tap ? Qt::MouseButtons(QFlag(tap->property("acceptedButtons").toInt()))
        : takesClicks && !handlerOf(item, "QQuickPointerHandler") ? item->acceptedMouseButtons()
                                                                  : Qt::NoButton;
    if (buttons & Qt::LeftButton)
      click(verb::click, Qt::LeftButton);
    if (buttons & Qt::RightButton)
      click(verb::contextMenu, Qt::RightButton);
  }
  addSceneGestures(item, actions);
}

static void addShortcuts(QQuickWindow *window, const Action &anyKey, std::vector<Action> &actions) {
  std::set<std::string> known;
  for (const SceneTree &tree : listScene(window))
    for (const SceneNode &node : tree) {
      const QVariant given =
          node.item ? QVariant()
                    : node.object->property(node.object->inherits("QQuickShortcut") ? "portableText"
                                                                                    : "shortcut");
      const QKeySequence keys =
          given.userType() == QMetaType::Int
              ? QKeySequence(static_cast<QKeySequence::StandardKey>(given.toInt()))
              : QKeySequence(given.toString());
      const std::string text = utf8(keys.toString(QKeySequence::PortableText));
      if (keysIn(text).empty() || !node.object->property("enabled").toBool() ||
          !known.insert(text).second)
        continue;
      actions.push_back(anyKey);
      actions.back().values = {text};
      // The deny list knows a shortcut by the name of what it does.
      const std::string label = utf8(node.object->property("text").toString());
      actions.back().caption = keys == QKeySequence(QKeySequence::Print) ? "Print"
                               : label.empty()                           ? qmlNameOf(node.object)
                                                                         : label;
    }
}

std::vector<Action> actionsInScene(QObject *object, bool explores) {
  QQuickItem *item = sceneItemOf(object);
  std::vector<Action> actions;
  if (!item)
    return actions;
  const Action anyKey = {verb::key,
                         [guarded = GuardedItem(item)](const std::string &value) {
                           focusItem(guarded);
                           for (const int combined : keysIn(value)) {
                             const KeyStroke stroke(combined);
                             pressKeyIn(guarded, stroke.key, stroke.text, stroke.modifiers);
                           }
                         },
                         {},
                         [](const std::string &value) { return !keysIn(value).empty(); }};
  auto *window = qobject_cast<QQuickWindow *>(object);
  if (item == object) {
    addItemActions(item, explores, actions);
  } else {
    const char *method = object->inherits("QQuickDialog") ? "reject" : "close";
    const Action close =
        plainAction(verb::close, [=] { QMetaObject::invokeMethod(object, method); });
    const bool isOnlyWindow =
        window && std::ranges::count_if(allScenes(), &QWindow::isVisible) == 1;
    actions.push_back(isOnlyWindow ? notExplored(close) : close);
  }
  if (window && explores)
    addShortcuts(window, anyKey, actions);
  else
    actions.push_back(anyKey);
  return actions;
}

} // namespace guimut::probe
