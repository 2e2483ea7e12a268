#include "Toolkits/quick/Probe/SceneReader.h"

#include "Protocol/Runtime.h"
#include "Toolkits/qt/Probe/Symbols.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <dlfcn.h>

namespace guimut::probe {

/// Never freed, since the last step is recorded as the program exits.
[[maybe_unused]] static const SceneReader *const sceneReader = new SceneReader;

static bool isSecretEditor(QObject *editor) {
  if (PasswordFields::ofProcess().contains(editor) ||
      editor->property("inputMethodHints").toInt() & (Qt::ImhHiddenText | Qt::ImhSensitiveData))
    return true;
  const QObject *accessible = attachedTo(editor, "QQuickAccessibleAttached");
  return editor->inherits("QQuickTextInput") &&
         (editor->property("echoMode").toInt() != 0 || namesPassword(qmlNameOf(editor)) ||
          namesPassword(qmlTypeOf(editor)) ||
          namesPassword(utf8(editor->property("placeholderText").toString())) ||
          (accessible && namesPassword(utf8(accessible->property("name").toString()))));
}

void SceneReader::noteIfSecret(QObject *editor) {
  PasswordFields &fields = PasswordFields::ofProcess();
  if (!isSecretEditor(editor))
    return;
  if (!fields.contains(editor))
    QObject::connect(editor, &QObject::destroyed,
                     [editor] { PasswordFields::ofProcess().forget(editor); });
  fields.note(editor, utf8(editor->property("text").toString()));
}

void SceneReader::findPasswords(std::vector<PlainEditor> &plainEditors) {
  scenes.clear();
  for (QQuickWindow *window : allScenes())
    for (const SceneTree &tree : scenes.emplace_back(window, listScene(window)).second)
      for (const SceneNode &node : tree) {
        if (!node.item || !node.item->flags().testFlag(QQuickItem::ItemHasContents) ||
            !isTextEditor(node.object))
          continue;
        noteIfSecret(node.object);
        const std::string text = utf8(node.object->property("text").toString());
        if (PasswordFields::ofProcess().contains(node.object))
          PasswordFields::ofProcess().noteForReading(node.object, text, node.item->parentItem(),
                                                     node.item->isVisible());
        else if (node.object->inherits("QQuickTextInput"))
          plainEditors.push_back(
              {node.object, node.item->parentItem(), node.item->isVisible(), text});
      }
}

bool SceneReader::isAnimated(const SceneNode &node) const {
  if (node.item && node.item != node.object && node.object->property("visible").toBool() &&
      node.object->property("opened") == QVariant(false))
    return true;
  // Its transitions mostly use animators, which send no signal until they end.
  if (const QQuickItem *above = node.item ? node.item->parentItem() : nullptr;
      above && above->inherits("QQuickStackView") && above->property("busy").toBool())
    return true;
  return animationDriver && animationDriver->isRunning() &&
         std::ranges::any_of(std::initializer_list<const QObject *>{node.object, node.item,
                                                                    node.background, node.label},
                             [this](const QObject *part) { return changedByTick.contains(part); });
}

void SceneReader::readNode(Snapshot &snapshot, Siblings &siblings, const SceneTree &tree,
                           size_t index, const QQuickItem *parent) const {
  const SceneNode &node = tree[index];
  Widget &entry = siblings.add(node.object, qmlNameOf(node.object), qmlTypeOf(node.object));
  entry.isForeign = true;
  entry.isItem = !node.item;
  entry.mutated = node.object->dynamicPropertyNames().contains(runtime::mutatedMark);
  readSceneProperties(node, parent, isAnimated(node), entry.properties);
  if (node.end > index + 1) {
    Siblings below(snapshot, entry);
    readBelow(snapshot, below, tree, index);
  }
}

void SceneReader::readBelow(Snapshot &snapshot, Siblings &children, const SceneTree &tree,
                            size_t above) const {
  for (size_t index = above + 1; index < tree[above].end; index = tree[index].end)
    readNode(snapshot, children, tree, index, tree[above].item);
}

void SceneReader::readWindows(Snapshot &snapshot, Siblings &windows) {
  for (const auto &[window, trees] : std::exchange(scenes, {}))
    for (const SceneTree &tree : trees)
      if (tree.front().object != window || !isRenderedByWidget(window))
        readNode(snapshot, windows, tree, 0, nullptr);
}

/// The probe does not link that class's library, which a program without it may lack.
QQuickWindow *SceneReader::sceneIn(const QWidget *host) {
  static const auto quickWindow = reinterpret_cast<QQuickWindow *(*)(const QWidget *)>(
      dlsym(RTLD_DEFAULT, QtSymbol("K12QQuickWidget11quickWindowEv").name));
  return quickWindow && host->inherits("QQuickWidget") ? quickWindow(host) : nullptr;
}

bool SceneReader::hostsScene(const QWidget *widget) { return sceneIn(widget); }

void SceneReader::readScene(Snapshot &snapshot, Siblings &children, const QWidget *host) {
  for (const auto &[window, trees] : scenes)
    if (window == sceneIn(host))
      readBelow(snapshot, children, trees.front(), 0);
}

} // namespace guimut::probe
