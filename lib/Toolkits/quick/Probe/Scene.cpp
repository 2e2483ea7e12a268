#include "Toolkits/quick/Probe/Scene.h"

#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QGuiApplication>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickRenderControl>

#include <map>
#include <unordered_set>

namespace guimut::probe {
namespace {

/// What a class is to the walk. Asking `inherits` of every object would take most of a step's time.
struct ClassFacts {
  bool isOfQt, isButton, isPopup, isAction, isLeftOut, isOverlay, isRectangle, isText;
};

const ClassFacts &factsOfClass(const QObject *object) {
  static auto &known = *new std::map<std::string, ClassFacts, std::less<>>;
  const std::string_view name = object->metaObject()->className();
  if (const auto found = known.find(name); found != known.end())
    return found->second;
  const ClassFacts facts = {
      .isOfQt = name.starts_with("QQuick"),
      .isButton = object->inherits("QQuickAbstractButton"),
      .isPopup = object->inherits("QQuickPopup"),
      .isAction = isAny(object, {"QQuickAction", "QQuickShortcut", "QQuickPlatformMenuItem",
                                 "QQuickLabsPlatformMenuItem"}),
      .isLeftOut = isAny(object, {"QQuickToolTip", "QQuickRepeater", "QQuickPopupItem"}),
      .isOverlay = object->inherits("QQuickOverlay"),
      .isRectangle = object->inherits("QQuickRectangle"),
      .isText = object->inherits("QQuickText") || isTextEditor(object)};
  return known.emplace(name, facts).first->second;
}

class SceneLister {
public:
  std::vector<SceneTree> list(QQuickWindow *window) {
    addTree(window, window->contentItem());
    // Listing one may find others.
    for (size_t next = 0; next < popups.size(); ++next)
      if (QQuickItem *item = popupItemOf(popups[next]))
        addTree(popups[next], item);
    return std::move(trees);
  }

private:
  void addTree(QObject *object, QQuickItem *root) {
    SceneTree &tree = trees.emplace_back(SceneTree{{object, root}});
    addObjects(tree, object, 0);
    addChildren(tree, root, 0);
    tree.front().end = tree.size();
    // One that a script has made may have no parent.
    for (QQuickItem *overlay : std::exchange(overlays, {}))
      for (const QQuickItem *shown : overlay->childItems())
        if (shown->inherits("QQuickPopupItem") && shown->parent())
          addPopup(shown->parent());
  }

  void addPopup(QObject *popup) {
    // A combo box's list is the style's, and its items are the box's.
    const bool isOfBox = popup->parent() && popup->parent()->inherits("QQuickComboBox");
    if (!factsOfClass(popup).isLeftOut && !isOfBox && seen.insert(popup).second)
      popups.push_back(popup);
  }

  /// Those that are no items.
  void addObjects(SceneTree &tree, const QObject *owner, int depth) {
    constexpr int deepest = 4;
    for (QObject *child : owner->children()) {
      if (!child || child->isWindowType() || qobject_cast<QQuickItem *>(child) ||
          !qmlContext(child))
        continue;
      const ClassFacts &facts = factsOfClass(child);
      if (facts.isPopup) {
        addPopup(child);
        continue;
      }
      if (facts.isAction)
        tree.push_back({child, nullptr, tree.size() + 1});
      if (depth < deepest)
        addObjects(tree, child, depth + 1);
    }
  }

  void addChildren(SceneTree &tree, QQuickItem *parent, size_t above) {
    addObjects(tree, parent, 0);
    for (QQuickItem *item : parent->childItems()) {
      const ClassFacts &facts = factsOfClass(item);
      if (facts.isOverlay)
        overlays.push_back(item);
      if (facts.isLeftOut)
        continue;
      if (!isPart(item, facts)) {
        tree.push_back({item, item});
        const size_t own = tree.size() - 1;
        addChildren(tree, item, own);
        tree[own].end = tree.size();
        continue;
      }
      if (facts.isRectangle && !tree[above].background && item->z() < 0)
        tree[above].background = item;
      if (facts.isText && !tree[above].label)
        tree[above].label = item;
      addChildren(tree, item, above);
    }
  }

  bool isPart(const QQuickItem *item, const ClassFacts &facts) {
    const QQmlContext *context = qmlContext(item);
    if (!context || (facts.isOfQt && item->inherits("QQuickContentItem")))
      return facts.isOfQt;
    const auto [entry, isNew] = ofStyle.try_emplace(context);
    if (isNew)
      entry->second = context->baseUrl().path().contains(QLatin1String("/QtQuick/Controls"));
    return entry->second && !facts.isButton;
  }

  std::vector<SceneTree> trees;
  std::vector<QObject *> popups;
  std::vector<QQuickItem *> overlays;
  std::unordered_set<const QObject *> seen;
  std::unordered_map<const QQmlContext *, bool> ofStyle;
};

} // namespace

std::vector<SceneTree> listScene(QQuickWindow *window) { return SceneLister().list(window); }

std::vector<QQuickWindow *> allScenes() {
  std::vector<QQuickWindow *> scenes;
  for (QWindow *window : QGuiApplication::allWindows())
    // A window of QML keeps its type's name while it is being destroyed.
    if (auto *scene = qobject_cast<QQuickWindow *>(window);
        scene && dynamicClassName(scene) != "QWindow" && scene->contentItem() &&
        !scene->inherits("QQuickPopupWindow"))
      scenes.insert(scenes.begin(), scene);
  return scenes;
}

bool isRenderedByWidget(QQuickWindow *window) {
  return window->inherits("QQuickWidgetOffscreenWindow") ||
         QQuickRenderControl::renderWindowFor(window);
}

std::string qmlTypeOf(const QObject *object) {
  std::string_view name = object->metaObject()->className();
  name = name.substr(0, name.find("_QML"));
  if (name == "QQuickWindowQmlImpl")
    return "Window";
  // What a file gets that imports a version before 6.4.
  if (name.starts_with("QQuickPre64"))
    return std::string(name.substr(strlen("QQuickPre64")));
  const bool isOfQt = name.starts_with("QQuick") && name != "QQuickView" && name != "QQuickWindow";
  return std::string(isOfQt ? name.substr(strlen("QQuick")) : name);
}

std::string qmlNameOf(QObject *object) {
  if (const QString name = object->objectName(); !name.isEmpty())
    return utf8(name);
  const QQmlContext *context = qmlContext(object);
  const bool hasOwnId = context && context->isValid() &&
                        !context->baseUrl().path().contains(QLatin1String("/QtQuick/Controls"));
  return hasOwnId ? utf8(context->nameForObject(object)) : "";
}

QQuickItem *popupItemOf(const QObject *object) {
  // To ask for its content item would make that, if it has not been made yet.
  for (QObject *child : factsOfClass(object).isPopup ? object->children() : QObjectList())
    if (child && child->inherits("QQuickPopupItem"))
      return static_cast<QQuickItem *>(child);
  return nullptr;
}

QQuickItem *sceneItemOf(QObject *object) {
  if (auto *item = qobject_cast<QQuickItem *>(object))
    return item;
  const auto *window = qobject_cast<QQuickWindow *>(object);
  return window ? window->contentItem() : popupItemOf(object);
}

QObject *attachedTo(const QObject *object, const char *className) {
  for (QObject *child : object->children())
    if (child && strcmp(child->metaObject()->className(), className) == 0)
      return child;
  return nullptr;
}

QRect visibleRectOf(const QQuickItem *item) {
  QRectF rect = sceneRectOf(item) & QRectF(QPointF(), item->window()->size());
  for (const QQuickItem *above = item->parentItem(); above; above = above->parentItem())
    if (above->clip())
      rect &= sceneRectOf(above);
  return rect.toRect();
}

} // namespace guimut::probe
